#pragma once

#include "Zend/async/sync/future.h"

namespace weft {

// A future that succeeds with `result` when the process next gets the signal, or fails when the token settles.
// Until then, or until it is dropped, the signal does not have its default effect.
Ref<Future> signal_future(int number, Value result, Completable* token);

}  // namespace weft
