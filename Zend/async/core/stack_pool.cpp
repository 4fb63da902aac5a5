#include "Zend/async/core/stack_pool.h"

#include <sys/mman.h>

#include <algorithm>

namespace weft {
namespace {

// A multiple of every page size, and larger than any one frame of the engine's.
constexpr size_t guard_size = size_t{64} << 10;
constexpr size_t most_doublings = 8;
// MADV_GUARD_INSTALL, from Linux 6.13: a guard that does not split the mapping.
constexpr int install_guard = 102;

bool guard(std::byte* bottom) {
    return madvise(bottom, guard_size, install_guard) == 0 || mprotect(bottom, guard_size, PROT_NONE) == 0;
}

}  // namespace

StackPool::Stack StackPool::take() {
    if (!free_.empty()) {
        Stack stack = free_.back();
        free_.pop_back();
        return stack;
    }
    if (uncarved_.empty()) {
        size_t size = stack_size << std::min(mappings_.size(), most_doublings);
        void* start =
            mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
        if (start == MAP_FAILED) return {};
        madvise(start, size, MADV_NOHUGEPAGE);
        uncarved_ = mappings_.emplace_back(static_cast<std::byte*>(start), size);
    }
    if (!guard(uncarved_.data())) return {};
    Stack stack = uncarved_.subspan(guard_size, stack_size - guard_size);
    uncarved_ = uncarved_.subspan(stack_size);
    return stack;
}

void StackPool::give_back(Stack stack) {
    madvise(stack.data(), stack.size(), MADV_DONTNEED);
    free_.push_back(stack);
}

void StackPool::reset() {
    if (mappings_.empty() || (mappings_.size() == 1 && !uncarved_.empty())) return;
    unmap_from(1);
    free_ = {mappings_.front().subspan(guard_size)};
    uncarved_ = {};
}

void StackPool::unmap_from(size_t first) {
    while (mappings_.size() > first) {
        munmap(mappings_.back().data(), mappings_.back().size());
        mappings_.pop_back();
    }
}

}  // namespace weft
