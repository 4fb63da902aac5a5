#pragma once

#include "Zend/async/scheduler/wait.h"

namespace weft {

// What one of the await_* functions wants from a list of awaitables.
struct GatherRule {
    static constexpr size_t all = SIZE_MAX;

    // It returns after this many results, or when nothing is left to wait for.
    size_t wanted = all;
    // Whether the first exception is thrown. Otherwise the answer is [results, exceptions].
    bool throws = false;
    // Whether the results are one value, or null, instead of an array.
    bool single = false;
    // The list's order, rather than the order of completion.
    bool in_list_order = true;
    // Null for each member without a result.
    bool fills_with_null = false;
};

// The wait for an array or a Traversable, which must outlive it. Throws and returns null for a bad list.
// A Traversable is read in a coroutine of its own, so its members count as soon as they appear.
Wait* gather(zval* list, GatherRule rule);

}  // namespace weft
