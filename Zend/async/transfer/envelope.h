#pragma once

#include <memory>
#include <span>
#include <tuple>
#include <variant>

#include "Zend/async/code/closure.h"
#include "Zend/async/insured.h"
#include "Zend/async/transfer/message.h"
#include "Zend/async/transfer/pages.h"
#include "Zend/async/transfer/segment.h"
#include "Zend/async/transfer/shape.h"
#include "Zend/async/transfer/transferable.h"

namespace weft::transfer {

// A closure's classes, as indexes of earlier attachments.
struct Scopes {
    static constexpr uint32_t none = UINT32_MAX;
    uint32_t lexical = none;
    uint32_t called = none;
};

struct ClosureBody {
    ClosureCode code;
    Scopes scopes;
};

struct NamedCallable {
    Ref<Shape> name;
    Scopes scopes;
};

struct Handle {
    const Transferable* how;
    void* handle;
};

// What a message owns besides its stream. The receiver makes sense of each before it reads the stream,
// because that can fail or run PHP code, and reading the stream must do neither.
using Attachment = std::variant<Ref<Shape>, ClosureBody, NamedCallable, Handle, Pages>;

void release_attachments(std::span<Attachment> attachments, Transferable::Fate fate);

// The head of a message that does not fit in its handle. It sits in the first segment, before the stream.
struct Envelope {
    static Envelope* of(const Message& message) {
        return message.kind_ == Message::block_kind ? static_cast<Envelope*>(message.value_.ptr) : nullptr;
    }

    Message seal(uint32_t count) {
        Message message;
        message.value_.ptr = this;
        message.count_ = count;
        message.kind_ = Message::block_kind;
        return message;
    }

    // Any thread.
    void destroy(Transferable::Fate fate);

    Byte* stream() { return reinterpret_cast<Byte*>(this + 1); }

    std::span<Attachment> attachments;
    // The arrays and strings of a message for many readers, or a simpler form of an exception.
    Message companion;
    // About how much of the receiver's heap the values take, objects' handles aside.
    uint64_t heap_bytes = 0;
    uint32_t object_count = 0;
    uint32_t id_count = 0;
    uint32_t serialized_count = 0;
    uint32_t weak_entry_count = 0;
    // Whether code that is given the values could change them in a way that their next user would see.
    bool has_state = false;
    bool has_constants = false;
};

// Keeps an envelope while PHP code runs, and drops it if that never comes back.
class InsuredEnvelope {
public:
    explicit InsuredEnvelope(Envelope* envelope) : held_(Owner(envelope)) {}
    InsuredEnvelope(const InsuredEnvelope&) = delete;
    InsuredEnvelope& operator=(const InsuredEnvelope&) = delete;
    ~InsuredEnvelope() { std::ignore = held_.get().release(); }

private:
    struct Drop {
        void operator()(Envelope* envelope) const { envelope->destroy(Transferable::Fate::dropped); }
    };
    using Owner = std::unique_ptr<Envelope, Drop>;

    Insured<Owner> held_;
};

}  // namespace weft::transfer
