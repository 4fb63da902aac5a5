#include "Zend/async/core/stack_pool.h"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <utility>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace weft {
namespace {

// A multiple of every page size, and larger than any one frame of the engine's.
constexpr size_t guard_size = size_t{64} << 10;
constexpr size_t most_doublings = 8;
// MADV_GUARD_INSTALL, from Linux 6.13: a guard that does not split the mapping.
constexpr int install_guard = 102;

// An older kernel's guard costs two of the process's mappings. Some are left, or the heap itself could not grow.
std::atomic<size_t> splitting_guards{0};

size_t most_splitting_guards() {
    size_t mappings = UINT16_MAX;
    if (std::ifstream limit("/proc/sys/vm/max_map_count"); limit) limit >> mappings;
    return (mappings - mappings / 4) / 2;
}

bool may_split_again() {
    constexpr size_t surely_allowed = 256;
    if (splitting_guards < surely_allowed) return true;
    static const size_t most = most_splitting_guards();
    return splitting_guards < most;
}

// AddressSanitizer would otherwise find the frames that never returned in whatever next lies there.
void forget_old_frames([[maybe_unused]] StackPool::Stack stack) {
#ifdef __SANITIZE_ADDRESS__
    __asan_unpoison_memory_region(stack.data(), stack.size());
#endif
}

}  // namespace

bool StackPool::guard(std::byte* bottom) {
    if (madvise(bottom, guard_size, install_guard) == 0) return true;
    if (!may_split_again() || mprotect(bottom, guard_size, PROT_NONE) != 0) return false;
    splitting_guards++;
    own_splitting_guards_++;
    return true;
}

StackPool::Stack StackPool::take() {
    if (!free_.empty()) {
        Stack stack = free_.back();
        free_.pop_back();
        forget_old_frames(stack);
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
    // The first mapping holds one stack.
    const size_t kept = std::min(own_splitting_guards_, first);
    splitting_guards -= std::exchange(own_splitting_guards_, kept) - kept;
    while (mappings_.size() > first) {
        const Stack mapping = mappings_.back();
        forget_old_frames(mapping.first(mapping.size() - std::exchange(uncarved_, {}).size()));
        munmap(mapping.data(), mapping.size());
        mappings_.pop_back();
    }
}

}  // namespace weft
