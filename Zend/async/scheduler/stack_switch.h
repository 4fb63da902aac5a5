#pragma once

// Moving between C stacks, in a way that the sanitizers can follow.

#include <cstddef>
#include <span>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif
#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace weft {

struct ParkedStack;

// Boost.Context's switch, which the engine carries for Fibers.
extern "C" {
struct Arrival {
    void* registers;
    ParkedStack* left;
};
void* make_fcontext(void* top, size_t size, void (*entry)(Arrival));
Arrival jump_fcontext(void* registers, ParkedStack* left);
}

struct ParkedStack {
    void prepare(std::span<std::byte> stack, void (*entry)(Arrival)) {
        registers = make_fcontext(stack.data() + stack.size(), stack.size(), entry);
#ifdef __SANITIZE_ADDRESS__
        bottom = stack.data();
        size = stack.size();
#endif
#ifdef __SANITIZE_THREAD__
        fiber = __tsan_create_fiber(0);
#endif
    }

    // For one that was prepared, when its stack will not run again.
    void discard() const {
#ifdef __SANITIZE_THREAD__
        __tsan_destroy_fiber(fiber);
#endif
    }

    void* registers;
#ifdef __SANITIZE_ADDRESS__
    const void* bottom;
    size_t size;
#endif
#ifdef __SANITIZE_THREAD__
    void* fiber;
#endif
};

// The first thing to do on a stack that has been switched to.
[[gnu::always_inline]] inline void arrive(Arrival arrival, [[maybe_unused]] void* fake_stack) {
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(fake_stack, &arrival.left->bottom, &arrival.left->size);
#endif
    arrival.left->registers = arrival.registers;
}

// Returns when something switches back to `here`.
[[gnu::always_inline]] inline void switch_stacks(ParkedStack& here, const ParkedStack& there) {
    void* fake_stack = nullptr;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_start_switch_fiber(&fake_stack, there.bottom, there.size);
#endif
#ifdef __SANITIZE_THREAD__
    here.fiber = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(there.fiber, 0);
#endif
    Arrival arrival = jump_fcontext(there.registers, &here);
    arrive(arrival, fake_stack);
}

inline void forget_old_frames([[maybe_unused]] std::span<std::byte> stack) {
#ifdef __SANITIZE_ADDRESS__
    __asan_unpoison_memory_region(stack.data(), stack.size());
#endif
}

}  // namespace weft
