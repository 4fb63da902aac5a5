#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace weft {

// C stacks with a guard below each, carved from large mappings so that, from Linux 6.13, their number is not bound
// by vm.max_map_count. Only the pages that a stack touches take memory. One thread only.
class StackPool {
public:
#ifdef __SANITIZE_THREAD__
    // It follows at most 65,536 frames.
    static constexpr size_t stack_size = size_t{2} << 20;
#else
    // As large as a main thread's, so that code recurses as deeply in a coroutine as outside.
    static constexpr size_t stack_size = size_t{8} << 20;
#endif
    using Stack = std::span<std::byte>;

    StackPool() = default;
    StackPool(const StackPool&) = delete;
    StackPool& operator=(const StackPool&) = delete;
    ~StackPool() { unmap_from(0); }

    // Empty when the system has no more to give.
    Stack take();

    // Also returns the stack's pages to the system.
    void give_back(Stack stack);

    // Forgets every stack, in use or not. The first stays mapped for the thread's next request.
    void reset();

private:
    bool guard(std::byte* bottom);
    void unmap_from(size_t first);

    std::vector<Stack> mappings_;
    std::vector<Stack> free_;
    // The part of the newest mapping that has no guards yet.
    Stack uncarved_;
    size_t own_splitting_guards_ = 0;
};

}  // namespace weft
