#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "Zend/async/core/clock.h"

namespace weft {

class Timer {
public:
    bool armed() const { return position_ != unarmed; }
    virtual void expire() = 0;

protected:
    ~Timer() = default;

private:
    friend class DeadlineHeap;
    static constexpr uint32_t unarmed = UINT32_MAX;
    static constexpr uint32_t in_line = unarmed - 1;

    uint32_t position_ = unarmed;
    bool keeps_alive_ = false;
    // These count only while it is in the line.
    Nanoseconds deadline_ = 0;
    Timer* earlier_ = nullptr;
    Timer* later_ = nullptr;
};

// Borrowed timers by deadline; equal deadlines expire in the order that they were armed. One thread only.
//
// Waits with the same time-out come in the order of their deadlines. Those stand in a line, where arming and disarming
// take constant time, and only the others go into the heap.
class DeadlineHeap {
public:
    bool empty() const { return !first_ && entries_.empty(); }
    Nanoseconds earliest() const {
        return std::min(first_ ? first_->deadline_ : never, entries_.empty() ? never : entries_.front().deadline);
    }

    // Whether some timer is a reason to go on waiting, rather than a mere limit.
    bool keeps_alive() const { return keeping_alive_ != 0; }

    void arm(Timer& timer, Nanoseconds deadline, bool keeps_alive = true);

    void disarm(Timer& timer) {
        if (timer.armed()) remove(timer);
    }

    // Disarms and returns the earliest timer that is due.
    Timer* pop_due(Nanoseconds time);

    void clear();

private:
    // Four children share a cache line or two, and halve the depth.
    static constexpr size_t fan_out = 4;

    struct Entry {
        Nanoseconds deadline;
        uint64_t order;
        Timer* timer;

        bool before(const Entry& other) const {
            return deadline != other.deadline ? deadline < other.deadline : order < other.order;
        }
    };

    void remove(Timer& timer);
    void settle(size_t hole, Entry entry);
    void place(size_t position, const Entry& entry);

    Timer* first_ = nullptr;
    Timer* last_ = nullptr;
    std::vector<Entry> entries_;
    // No deadline in the heap is later. One in the line with an equal deadline was armed earlier, and so goes first.
    Nanoseconds heap_bound_ = 0;
    uint64_t armed_so_far_ = 0;
    size_t keeping_alive_ = 0;
};

}  // namespace weft
