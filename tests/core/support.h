#pragma once

#include <gtest/gtest.h>

#include <thread>
#include <vector>

#include "Zend/async/core/mailbox.h"

namespace weft {

// Joins when it goes out of scope.
using Threads = std::vector<std::jthread>;

template <class Condition>
void yield_until(Condition ready) {
    while (!ready()) std::this_thread::yield();
}

// Only a lost wake-up reaches this limit, however busy the machine is.
inline void wait_for_mail(Mailbox& mailbox, bool stalls = false) {
    const Nanoseconds limit = deadline_after(60, second);
    while (!mailbox.has_mail()) {
        mailbox.wait(limit, stalls);
        if (now() < limit) continue;
        ADD_FAILURE() << "a wake-up was lost";
        std::abort();
    }
}

struct CountingActivity final : Activity {
    void ceased() override { times_ceased++; }
    std::atomic<int> times_ceased{0};
};

}  // namespace weft
