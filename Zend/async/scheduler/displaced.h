#pragma once

// A wait in a `finally` block or a destructor can be cancelled while an exception is under way. PHP then makes that
// exception the cancellation's previous one, and an uncaught cancellation is silent. So the coroutine remembers it.

#include "Zend/async/errors.h"

namespace weft {

// The exception, or what it displaced if it is such a cancellation.
Value undisplaced(Value error);

// Takes over an exception that no PHP code of the running coroutine has caught.
inline Value catch_failure() { return undisplaced(catch_error()); }

}  // namespace weft
