#pragma once

#include "Zend/async/object.h"

namespace weft {

// A double-ended queue of PHP values, which grows as it is used.
class ValueRing {
public:
    ValueRing() = default;
    ValueRing(const ValueRing&) = delete;
    ValueRing& operator=(const ValueRing&) = delete;
    ~ValueRing() {
        while (size_ != 0) pop_front();
        if (slots_) efree(slots_);
    }

    size_t size() const { return size_; }

    void push_back(Value value) {
        make_room();
        value.move_to(&at(size_++));
    }
    void push_front(Value value) {
        make_room();
        head_--;
        size_++;
        value.move_to(&at(0));
    }
    Value pop_front() {
        zval* first = &at(0);
        head_++;
        size_--;
        return Value::adopt(first);
    }
    Value pop_back() { return Value::adopt(&at(--size_)); }

    void trace(Tracer& tracer) {
        for (size_t i = 0; i < size_; i++) zend_get_gc_buffer_add_zval(tracer.buffer, &at(i));
    }

private:
    zval& at(size_t index) { return slots_[(head_ + index) & (room_ - 1)]; }

    void make_room() {
        if (UNEXPECTED(size_ == room_)) grow();
    }

    [[gnu::noinline]] void grow() {
        size_t room = std::max<size_t>(2, room_ * 2);
        auto* slots = static_cast<zval*>(safe_emalloc(room, sizeof(zval), 0));
        for (size_t i = 0; i < size_; i++) slots[i] = at(i);
        if (slots_) efree(slots_);
        slots_ = slots;
        room_ = room;
        head_ = 0;
    }

    zval* slots_ = nullptr;
    // A power of two.
    size_t room_ = 0;
    size_t head_ = 0;
    size_t size_ = 0;
};

}  // namespace weft
