#pragma once

// Carries autoloaders from a spawner to its threads.

#include "Zend/async/inherit/estate.h"

namespace weft {

// What spl_autoload_functions() returns.
Value registered_autoloaders();

// Null if this request has no autoloader. May run PHP code, and throws nothing.
Ref<AutoloaderSnapshot> snapshot_autoloaders();

// A list of private copies, with the static properties that they rely on in place. Undefined if making one threw.
Value copy_autoloaders(const AutoloaderSnapshot& snapshot);

// Counts the calls that may have changed this thread's autoloaders.
inline constinit thread_local uint64_t autoloader_changes = 0;

// Once, when every extension has started.
void watch_autoloader_changes();

}  // namespace weft
