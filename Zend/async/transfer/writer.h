#pragma once

#include "Zend/async/transfer/envelope.h"
#include "Zend/async/transfer/format.h"
#include "Zend/async/transfer/refusal.h"

namespace weft::transfer {

// The memory of the message being written. Callers carry the position themselves, which keeps it in a register.
//
// A refusal stops nothing: the writer goes over its last segment again and again, and the packer finishes its walk
// with no check at each step.
class Writer {
public:
    // Null if the system is out of memory.
    Envelope* start();

    // Where a record of at most record_room bytes can go.
    Byte* room(Byte* at) { return at <= limit_ ? at : grow(at, 0); }
    // The same with `size` bytes more. There is no such room if the message is refused.
    Byte* room(Byte* at, size_t size) { return at + size <= limit_ ? at : grow(at, size); }

    // For the receiver's heap to adopt. Empty if the message is refused.
    Pages pages(size_t size);

    // Only the first is kept.
    void refuse(Obstacle obstacle, const void* culprit = nullptr) {
        if (!refusal_) refusal_ = {obstacle, static_cast<const zend_refcounted*>(culprit)};
    }
    Refusal refusal() const { return refusal_; }

private:
    Byte* grow(Byte* at, size_t size);
    bool may_add(size_t size);
    void use(Segment* segment);

    Segment* last_ = nullptr;
    Byte* limit_ = nullptr;
    // Where to write once nothing will be read.
    Byte* waste_ = nullptr;
    size_t size_ = 0;
    size_t step_ = 0;
    Refusal refusal_;
};

}  // namespace weft::transfer
