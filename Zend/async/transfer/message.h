#pragma once

// Values on their way between threads.

#include <cstdint>
#include <span>

#include "Zend/async/value.h"

namespace weft {

namespace transfer {
struct Envelope;
}

// Async\ThreadTransferException.
inline zend_class_entry* transfer_exception_class = nullptr;

struct PackOptions {
    // Ends the refusal of dynamic properties before "(class ...)", as ThreadChannel::send() does.
    bool brief_refusals = false;
    // The message will be read with copy(), any number of times, so objects that cross only once are refused.
    bool many_readers = false;
    // What getPath() calls a single value.
    const char* name = "$value";
};

// What can be said of a packed exception without its class.
struct ErrorSummary {
    Value class_name;
    Value message;
    Value code;
    Value file;
    Value line;
};

// A handle to values in process memory, belonging to no thread and no request. Scalars, short strings and immutable
// data sit in the handle itself. It is trivially copyable, so that queues can hold it, and has no destructor: exactly
// one of unpack(), take_back() and discard() ends each message. They leave the handle empty.
//
// Packing and unpacking may run PHP code (__serialize, __unserialize, autoloaders), and so may suspend. They are
// all-or-nothing: a failure leaves an exception pending and the sender's values as they were. A fatal error
// meanwhile leaks nothing.
class Message {
public:
    // Each returns an empty message on failure. Identity holds across all the values of one message.
    static Message pack(const zval* value, const PackOptions& options = {}) {
        if (Z_TYPE_P(value) > IS_DOUBLE || Z_ISUNDEF_P(value)) return pack_compound(value, options);
        Message message;
        message.value_ = value->value;
        message.kind_ = Z_TYPE_P(value);
        return message;
    }
    static Message pack(std::span<const zval> values, const PackOptions& options = {});
    // Unpacks as 1 + arguments.size() values. The callable may be any value.
    static Message pack_call(const zval* callable, std::span<const zval> arguments, const PackOptions& options = {});
    // Never fails and never throws: whatever cannot cross is left out, or replaced by the name of its type.
    // No exception may be pending.
    static Message pack_error(zend_object* error);

    explicit operator bool() const { return kind_ != IS_UNDEF; }
    // How many values unpack() writes.
    uint32_t count() const { return kind_ == block_kind ? count_ : 1; }

    // Writes count() values, which the caller then owns. On failure they are all undefined.
    bool unpack(zval* targets) {
        if (kind_ > IS_DOUBLE) return unpack_compound(targets);
        targets->value = value_;
        Z_TYPE_INFO_P(targets) = std::exchange(kind_, IS_UNDEF);
        return true;
    }
    // The same, but the message stays. Several threads may do this at once.
    bool copy(zval* targets) const;
    // For a message from pack_error(). Undefined, with no exception pending, if this thread cannot rebuild the
    // exception, as when it lacks the class. The summary is filled either way.
    Value unpack_error(ErrorSummary& summary);

    // On the sender's thread, for a message that never left: what crosses only once is the sender's again.
    void take_back();
    // On any thread, with or without a request. Does nothing to an empty message.
    void discard() {
        if (kind_ == block_kind) discard_block();
        kind_ = IS_UNDEF;
    }

private:
    friend transfer::Envelope;

    // Other kinds are PHP's own types.
    static constexpr uint8_t short_string_kind = 0x40;
    static constexpr uint8_t block_kind = 0x41;

    static Message pack_compound(const zval* value, const PackOptions& options);
    bool unpack_compound(zval* targets);
    void discard_block();

    // A short string takes the first fourteen bytes.
    zend_value value_{};
    uint32_t count_ = 0;
    uint16_t spare_ = 0;
    uint8_t length_ = 0;
    uint8_t kind_ = IS_UNDEF;
};

static_assert(sizeof(Message) == 16 && std::is_trivially_copyable_v<Message>);

// One thread's way to get a single-value message many times over, as map() needs its callable: arrays and strings
// are built once and shared copy-on-write, while objects and closure statics are fresh each time.
// Lives in request memory. The message, packed for many readers, must outlive it.
class Stencil {
public:
    explicit Stencil(const Message& message) : message_(message) {}

    // Undefined, with an exception pending, on failure.
    Value make();

private:
    Message message_;
    Value constants_;
    // The value itself, if nothing in it can change.
    Value whole_;
};

}  // namespace weft
