#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "Zend/async/core/clock.h"
#include "Zend/async/core/guarded.h"

namespace weft {

// What describe() can learn of a thread from outside. Only the thread itself can read its coroutines, so it is asked.
class Profile {
public:
    // In the spawner.
    Profile();

    // Any thread. Poke the thread afterwards.
    void ask() { asked_.store(true); }
    // Any thread. Its scopes and coroutines, once it has answered the latest question.
    std::optional<std::string> answer();
    // On its own thread. No PHP code.
    void answer_if_asked();

    // Within the family, from 1. The root is 0.
    uint64_t number = 0;
    const uint64_t spawner;
    const std::string spawned_at;
    const Nanoseconds started = read_clock(CLOCK_MONOTONIC_COARSE);

private:
    std::atomic<bool> asked_{false};
    Guarded<std::string> answer_;
};

}  // namespace weft
