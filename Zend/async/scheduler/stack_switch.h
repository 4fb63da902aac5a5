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

struct Arrival {
    void* registers;
    ParkedStack* left;
};

#ifdef __x86_64__
// A switch that is a call would leave the processor's record of return addresses wrong, and it would also save the
// floating-point modes, which PHP never changes. Together those cost more than the rest of a wait.
inline void* make_fcontext(void* top, size_t /*size*/, void (*entry)(Arrival)) {
    auto** slots = static_cast<void**>(top) - 2;
    slots[0] = reinterpret_cast<void*>(entry);
    slots[1] = nullptr;
    return static_cast<void*>(slots);
}

[[gnu::always_inline]] inline Arrival jump_fcontext(void* registers, ParkedStack* left) {
    asm volatile(
        "lea -128(%%rsp), %%rsp; push %%rbp; lea 1f(%%rip), %%rax; push %%rax;"
        "xchg %%rsp, %%rdi; pop %%rax; notrack jmp *%%rax;"
        "1: pop %%rbp; lea 128(%%rsp), %%rsp"
        : "+D"(registers), "+S"(left)
        :
        : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
          "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
#ifdef __AVX512F__
          "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27",
          "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7",
#endif
          "cc", "memory");
    return {registers, left};
}
#else
// Boost.Context's switch, which the engine carries for Fibers.
extern "C" {
void* make_fcontext(void* top, size_t size, void (*entry)(Arrival));
Arrival jump_fcontext(void* registers, ParkedStack* left);
}
#endif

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

}  // namespace weft
