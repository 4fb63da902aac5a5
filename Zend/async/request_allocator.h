#pragma once

#include "Zend/async/php.h"

namespace weft {

// A base that makes `new` use request memory.
struct InRequestMemory {
    [[gnu::always_inline]] static void* operator new(size_t size) { return emalloc(size); }
    [[gnu::always_inline]] static void operator delete(void* memory, [[maybe_unused]] size_t size) {
        efree_size(memory, size);
    }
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
