#pragma once

#include "Zend/async/value.h"

namespace weft {

struct IterateOptions {
    // Zero is no limit.
    size_t concurrency = 0;
    // Whether coroutines that the calls leave behind are cancelled, or waited for.
    bool cancels_leftovers = true;
};

// Calls back with each value and key of an array or a Traversable, each time in a new coroutine of a new scope.
// Returns when that scope is empty. The first exception, or a result of false, stops the reading.
void iterate(const zval* items, Value callback, IterateOptions options);

}  // namespace weft
