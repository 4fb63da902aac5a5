#pragma once

#include <array>
#include <utility>

#include "Zend/async/php.h"

namespace weft {

// A base that makes `new` use request memory.
struct InRequestMemory {
    [[gnu::always_inline]] static void* operator new(size_t size) { return emalloc(size); }
    [[gnu::always_inline]] static void operator delete(void* memory, [[maybe_unused]] size_t size) {
        efree_size(memory, size);
    }
};

// Keeps the last freed block of each small size, for objects that come and go at every switch.
class SpareBlocks {
public:
    SpareBlocks() = default;
    SpareBlocks(const SpareBlocks&) = delete;
    SpareBlocks& operator=(const SpareBlocks&) = delete;
    ~SpareBlocks() {
        for (void* block : blocks_) {
            if (block) efree(block);
        }
    }

    [[gnu::always_inline]] void* take(size_t size) {
        return keeps(size) && blocks_[size / step] ? std::exchange(blocks_[size / step], nullptr) : emalloc(size);
    }
    [[gnu::always_inline]] void give_back(void* block, size_t size) {
        if (keeps(size) && !blocks_[size / step]) {
            blocks_[size / step] = block;
        } else {
            efree_size(block, size);
        }
    }

private:
    static constexpr size_t step = sizeof(void*);
    static constexpr size_t sizes = 32;
    // Debug builds should see every use after free.
    static constexpr bool keeps(size_t size) { return !ZEND_DEBUG && size < step * sizes; }

    std::array<void*, sizes> blocks_{};
};

// Puts a standard container in request memory, where it counts towards memory_limit and a fatal error cannot leak it.
template <class T>
struct RequestAllocator {
    using value_type = T;

    RequestAllocator() = default;
    template <class Other>
    RequestAllocator(const RequestAllocator<Other>& /*other*/) {}  // NOLINT(google-explicit-constructor)

    T* allocate(size_t count) { return static_cast<T*>(safe_emalloc(count, sizeof(T), 0)); }
    void deallocate(T* memory, size_t /*count*/) { efree(memory); }
    bool operator==(const RequestAllocator& /*other*/) const = default;
};

}  // namespace weft
