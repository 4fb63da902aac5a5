#pragma once

// Tells which values may cross between runtimes by pointer. Such a value is immutable, is not reference-counted, and
// outlives the top-level request's threads.

#include <cstdint>

#include "Zend/async/php.h"

namespace weft {

// Where opcache's memory is; empty until it starts, which is before any thread does.
inline uintptr_t cache_start = 0;
inline uintptr_t cache_size = 0;

// Whether the top-level request keeps opcache from reusing its memory.
inline constinit thread_local bool cache_is_pinned = false;

inline bool is_in_cache(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer) - cache_start < cache_size; }

inline bool is_shared(const zend_string* string) {
    constexpr uint32_t lasting = IS_STR_INTERNED | IS_STR_PERMANENT;
    return (GC_FLAGS(string) & lasting) == lasting && (cache_is_pinned || !is_in_cache(string));
}

// Everything inside such an array is shared too.
inline bool is_shared(const zend_array* array) {
    return array == &zend_empty_array || (cache_is_pinned && is_in_cache(array));
}

}  // namespace weft
