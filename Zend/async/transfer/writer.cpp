#include "Zend/async/transfer/writer.h"

#include "Zend/async/transfer/settings.h"

namespace weft::transfer {

Envelope* Writer::start() {
    refusal_ = {};
    size_ = step_ = Segment::smallest;
    Segment* first = Segment::take(step_);
    if (!first) return nullptr;
    use(first);
    auto* envelope = new (first->begin()) Envelope;
    waste_ = envelope->stream();
    return envelope;
}

Pages Writer::pages(size_t size) {
    if (!may_add(size)) return {};
    Pages pages = map_pages(size);
    if (!pages.start) refuse(Obstacle::no_memory);
    return pages;
}

Byte* Writer::grow(Byte* at, size_t size) {
    step_ = std::min(4 * step_, ZEND_MM_CHUNK_SIZE);
    size_t needed = sizeof(Segment) + size + record_room;
    // A long string gets a segment of its own size, or a run of them would leave half of each segment empty.
    size_t wanted = needed > step_ / 8 && size != 0 ? needed : step_;
    Segment* next = may_add(wanted) ? Segment::take(wanted) : nullptr;
    if (!next) {
        refuse(Obstacle::no_memory);
        return waste_;
    }
    write(at, next_segment_tag, next->begin());
    last_->next = next;
    use(next);
    return waste_ = next->begin();
}

bool Writer::may_add(size_t size) {
    size_ += size;
    if (size_ > message_limit) refuse(Obstacle::too_large);
    return !refusal_;
}

void Writer::use(Segment* segment) {
    last_ = segment;
    limit_ = segment->end() - record_room;
}

}  // namespace weft::transfer
