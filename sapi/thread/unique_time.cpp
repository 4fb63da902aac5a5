#include <sys/time.h>

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "sapi/thread/hooks.h"

void weft_claim_microsecond(timeval* time) {
    constexpr int64_t per_second = 1'000'000;
    static std::atomic<int64_t> latest{0};
    const int64_t wanted = time->tv_sec * per_second + time->tv_usec;
    int64_t taken = latest;
    while (!latest.compare_exchange_weak(taken, std::max(wanted, taken + 1))) {
    }
    const int64_t claimed = std::max(wanted, taken + 1);
    *time = {.tv_sec = claimed / per_second, .tv_usec = claimed % per_second};
}
