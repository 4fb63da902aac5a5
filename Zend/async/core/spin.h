#pragma once

#include <sched.h>

#include <atomic>

#include "Zend/async/core/clock.h"

namespace weft {

inline constexpr size_t cache_line = 64;

inline void relax_cpu() {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    asm volatile("yield");
#endif
}

// For sections of a few instructions, where sleeping would cost a thousand times the wait.
class SpinLock {
public:
    void lock() {
        while (held_.exchange(true, std::memory_order_acquire)) {
            for (int tries = 0; held_.load(std::memory_order_relaxed); tries++) {
                // The holder may have lost its core to us.
                tries < 64 ? relax_cpu() : void(sched_yield());
            }
        }
    }
    void unlock() { held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> held_{false};
};

// The cores that this process may use: its affinity mask, within its cgroup's quota.
unsigned available_parallelism();

// Decides how long one thread polls before it sleeps. Waking a sleeper costs tens of microseconds,
// so polling pays while waits are shorter than that, and stops by itself when they are not.
class Spinner {
public:
    // Threads report here when they start or stop needing a core.
    static void count_awake(int change) { awake_threads.fetch_add(change, std::memory_order_relaxed); }

    template <class Condition>
    bool spin_until(Condition ready) {
        return spin([](void* condition) -> bool { return (*static_cast<Condition*>(condition))(); }, &ready);
    }

    void slept_for(Nanoseconds duration);

private:
    static constexpr Nanoseconds most_patience = 64 * microsecond;
    // The process's first thread is awake from the start.
    static inline std::atomic<int> awake_threads{1};

    static bool crowded();
    bool spin(bool (*ready)(void*), void* condition);
    void learn(bool wait_was_short);

    Nanoseconds patience_ = most_patience;
    // After losing the core to another process: how many short sleeps pass before polling is tried again,
    // now and the next time.
    int distrust_ = 0;
    int next_distrust_ = 0;
};

}  // namespace weft
