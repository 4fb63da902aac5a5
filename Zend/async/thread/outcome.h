#pragma once

#include <string>

#include "Zend/async/core/ref.h"
#include "Zend/async/transfer/message.h"

namespace weft {

inline zend_class_entry* remote_exception_class = nullptr;
inline zend_class_entry* thread_channel_exception_class = nullptr;
inline zend_class_entry* thread_pool_exception_class = nullptr;

// A message that several threads own. One that was packed for many readers can be copied by all of them.
class SharedMessage : public Shared {
public:
    explicit SharedMessage(Message packed) : message(packed) {}
    ~SharedMessage() override { message.discard(); }

    Message message;
};

// How some work ended, on its way to the thread that asked for it.
class Outcome {
public:
    enum class Kind : uint8_t {
        none,
        returned,
        thrown,
        // What it returned could not cross.
        refused,
        // The rest carry only a text: an AsyncCancellation, a ThreadTransferException and a ThreadPoolException.
        cancelled,
        crashed,
        rejected,
    };

    Outcome() = default;
    Outcome(Kind kind, std::string text) : kind_(kind), silent_(kind != Kind::crashed), text_(std::move(text)) {}
    Outcome(Outcome&& other) noexcept { *this = std::move(other); }
    Outcome& operator=(Outcome&& other) noexcept;
    ~Outcome() { message_.discard(); }

    static Outcome returned(Message value);
    static Outcome thrown(const Value& error, Kind kind = Kind::thrown);
    // An exception that has been reported already, and that any number of callers get with copy().
    static Outcome common_failure(const Value& error);
    // Not for outcomes that returned() or thrown() made. The copy is silent.
    Outcome copy() const;

    Kind kind() const { return kind_; }
    explicit operator bool() const { return kind_ != Kind::none; }
    bool failed() const { return kind_ > Kind::returned; }
    // Whether it deserves a warning if nobody looks at it.
    bool alarming() const { return failed() && !silent_; }

    enum class Wrap : bool { if_unknown, always };
    struct Loaded {
        bool failed;
        Value value;
    };
    // Builds the result or exception here, once. May run PHP code; never throws.
    // Exceptions come inside a RemoteException as `wrap` says.
    Loaded load(Wrap wrap = Wrap::if_unknown);

private:
    Value load_error(Wrap wrap);

    Kind kind_ = Kind::none;
    bool silent_ = false;
    Message message_;
    Ref<SharedMessage> common_;
    std::string text_;
};

// The warning for an exception from another thread that nobody looked at.
void report_unobserved(const Value& error);

}  // namespace weft
