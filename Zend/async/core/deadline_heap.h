#pragma once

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

    uint32_t position_ = unarmed;
    bool keeps_alive_ = false;
};

// Borrowed timers by deadline; equal deadlines expire in the order that they were armed. One thread only.
class DeadlineHeap {
public:
    bool empty() const { return entries_.empty(); }
    Nanoseconds earliest() const { return empty() ? never : entries_.front().deadline; }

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

    std::vector<Entry> entries_;
    uint64_t armed_so_far_ = 0;
    size_t keeping_alive_ = 0;
};

}  // namespace weft
