#pragma once

#include <cstdint>
#include <ctime>
#include <limits>

namespace weft {

using Nanoseconds = int64_t;

inline constexpr Nanoseconds microsecond = 1'000;
inline constexpr Nanoseconds millisecond = 1'000'000;
inline constexpr Nanoseconds second = 1'000'000'000;
inline constexpr Nanoseconds never = std::numeric_limits<Nanoseconds>::max();

inline Nanoseconds read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * second + time.tv_nsec;
}

#ifdef WEFT_HOSTILE_SCHEDULES
// Once set, the thread's time stands still except when its scheduler moves it.
inline constinit thread_local Nanoseconds virtual_time = 0;
#else
inline constexpr Nanoseconds virtual_time = 0;
#endif

inline Nanoseconds now() { return virtual_time != 0 ? virtual_time : read_clock(CLOCK_MONOTONIC); }

// Several times cheaper than comparing with now(), when the deadline is still far away.
inline bool has_passed(Nanoseconds deadline) {
    constexpr Nanoseconds longest_tick = 10 * millisecond;
    if (virtual_time != 0) return virtual_time >= deadline;
    return read_clock(CLOCK_MONOTONIC_COARSE) + 2 * longest_tick >= deadline && now() >= deadline;
}

// For reports, where a reading may be stale: while readings come many to a tick, most of them are free.
class RoughClock {
public:
    Nanoseconds read() {
        if (--reads_left_ > 0) return time_;
        const Nanoseconds time = read_clock(CLOCK_MONOTONIC_COARSE);
        repeats_ = time == time_ ? repeats_ + 1 : 0;
        reads_left_ = repeats_ > burst ? burst : 0;
        return time_ = time;
    }
    // After a sleep.
    void refresh() { reads_left_ = 0; }

private:
    static constexpr int burst = 64;

    Nanoseconds time_ = 0;
    int repeats_ = 0;
    int reads_left_ = 0;
};

// Says yes once in each interval. While it is asked far more often it seldom reads the exact clock, and a yes may
// then be late by a few calls, up to one tick.
class Pace {
public:
    bool is_due(Nanoseconds interval) {
        const Nanoseconds tick = read_clock(CLOCK_MONOTONIC_COARSE);
        if (--free_answers_ >= 0 && tick == tick_) return false;
        tick_ = tick;
        const Nanoseconds time = now();
        free_answers_ = time - asked_at_ < interval / 4 ? burst : 0;
        asked_at_ = time;
        if (time < due_at_) return false;
        due_at_ = time + interval;
        return true;
    }

private:
    static constexpr int burst = 16;

    Nanoseconds tick_ = 0;
    Nanoseconds asked_at_ = 0;
    Nanoseconds due_at_ = 0;
    int free_answers_ = 0;
};

// The time `count` units from now. Centuries away, it stops just short of `never`.
inline Nanoseconds deadline_after(int64_t count, Nanoseconds unit) {
    Nanoseconds deadline = 0;
    if (__builtin_mul_overflow(count, unit, &deadline) || __builtin_add_overflow(deadline, now(), &deadline)) {
        return never - 1;
    }
    return deadline;
}

}  // namespace weft
