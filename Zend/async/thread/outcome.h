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
    Outcome(Kind kind, std::string text);
    Outcome(Outcome&& other) noexcept { *this = std::move(other); }
    Outcome& operator=(Outcome&& other) noexcept {
        message_.discard();
        kind_ = std::exchange(other.kind_, Kind::none);
        silent_ = other.silent_;
        message_ = std::exchange(other.message_, {});
        cause_ = std::move(other.cause_);
        return *this;
    }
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
    // A text, and perhaps an exception that any number of threads can copy.
    struct Cause : SharedMessage {
        explicit Cause(std::string text) : SharedMessage({}), text(std::move(text)) {}
        const std::string text;
    };

    Value load_error(Wrap wrap);

    Kind kind_ = Kind::none;
    bool silent_ = false;
    Message message_;
    Ref<Cause> cause_;
};

// The warning for an exception from another thread that nobody looked at.
void report_unobserved(const Value& error);

}  // namespace weft
