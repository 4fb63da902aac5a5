#pragma once

// Immutable arrays that every thread reads in place. They last until the process has no request left.

#include <atomic>
#include <cstdint>

#include "Zend/async/php.h"
#include "Zend/async/transfer/settings.h"

namespace weft::transfer {

// Reserved by the first freeze(), and never moved. Whoever holds a frozen value has synchronized with that.
inline std::atomic<char*> frozen_region = nullptr;

inline bool is_frozen(const void* pointer) {
    const char* start = frozen_region.load(std::memory_order_relaxed);
    return start && reinterpret_cast<uintptr_t>(pointer) - reinterpret_cast<uintptr_t>(start) < frozen_limit;
}

// Null, with an exception pending and nothing frozen, if the array holds anything but scalars, strings and arrays.
zend_array* freeze(const zval* array);

}  // namespace weft::transfer
