#include "Zend/async/core/spin.h"

#include <uv.h>

#include <algorithm>

#include "Zend/async/core/cgroup.h"

namespace weft {

unsigned available_parallelism() {
    return std::min(uv_available_parallelism(), cgroup_core_limit("/proc/self/cgroup", "/sys/fs/cgroup"));
}

bool Spinner::crowded() {
    static const int cores = static_cast<int>(available_parallelism());
    return cores == 1 || awake_threads.load(std::memory_order_relaxed) > cores;
}

void Spinner::learn(bool wait_was_short) {
    if (wait_was_short) {
        patience_ = std::clamp(patience_ * 4, least_patience, most_patience);
    } else {
        patience_ = patience_ > least_patience ? patience_ / 2 : 0;
    }
}

}  // namespace weft
