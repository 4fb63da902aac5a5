#include "Zend/async/core/spin.h"

#include <sched.h>

#include <algorithm>
#include <array>

#include "Zend/async/core/cgroup.h"

namespace weft {
namespace {

// Each look takes a cache line from the other thread. Looking rarely lets it pass several items for that price.
constexpr Nanoseconds poll_interval = 400;
constexpr Nanoseconds polling_time = 3 * microsecond;
constexpr Nanoseconds least_patience = 4 * microsecond;
// A yield this long has given a time slice away.
constexpr Nanoseconds lost_slice = 500 * microsecond;
constexpr int most_distrust = 4096;

// Polling is wasted while the other thread shares our core, so after it fails this many waits go straight to yielding.
constexpr int waits_without_polling = 32;
constinit thread_local int polling_skips = 0;

// A virtual clock would stand still while we spin.
Nanoseconds real_time() { return read_clock(CLOCK_MONOTONIC); }

bool poll(bool (*ready)(void*), void* condition, Nanoseconds& time) {
    if (polling_skips > 0) {
        polling_skips--;
        return false;
    }
    for (const Nanoseconds end = time + polling_time; time < end;) {
        for (const Nanoseconds next = time + poll_interval; time < next; time = real_time()) relax_cpu();
        if (ready(condition)) return true;
    }
    polling_skips = waits_without_polling;
    return false;
}

}  // namespace

unsigned available_parallelism() {
    // Room for the most processors that Linux supports.
    std::array<cpu_set_t, 8192 / CPU_SETSIZE> allowed{};
    sched_getaffinity(0, sizeof allowed, allowed.data());
    const unsigned cores = std::max(CPU_COUNT_S(sizeof allowed, allowed.data()), 1);
    return std::min(cores, cgroup_core_limit("/proc/self/cgroup", "/sys/fs/cgroup"));
}

bool Spinner::crowded() {
    static const int cores = static_cast<int>(available_parallelism());
    return cores == 1 || awake_threads.load(std::memory_order_relaxed) > cores;
}

bool Spinner::spin(bool (*ready)(void*), void* condition) {
    if (patience_ == 0) return ready(condition);
    const bool short_of_cores = crowded();
    const Nanoseconds start = real_time();
    Nanoseconds time = start;
    if (!short_of_cores && poll(ready, condition, time)) return true;

    // Yielding hands the core over if the thread that we wait for is queued behind us.
    bool done = ready(condition);
    while (!done && time - start <= patience_) {
        const Nanoseconds before = time;
        sched_yield();
        time = real_time();
        done = ready(condition);
        // With a core for each of our threads, it went to a stranger. A sleeper would have been woken sooner.
        if (!short_of_cores && time - before > lost_slice) {
            patience_ = 0;
            distrust_ = next_distrust_;
            next_distrust_ = std::min(next_distrust_ * 4 + 4, most_distrust);
            return done;
        }
    }
    learn(done);
    return done;
}

void Spinner::slept_for(Nanoseconds duration) {
    if (duration >= 2 * most_patience) return;
    if (distrust_ == 0) return learn(true);
    distrust_--;
}

void Spinner::learn(bool wait_was_short) {
    if (wait_was_short) {
        patience_ = std::clamp(patience_ * 4, least_patience, most_patience);
        next_distrust_ = std::max(next_distrust_ - 1, 0);
    } else {
        patience_ = patience_ > least_patience ? patience_ / 2 : 0;
    }
}

}  // namespace weft
