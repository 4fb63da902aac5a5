#pragma once

// Looks up what an arriving value names: in this runtime, through its autoloaders, then in what it inherits.
// These may run PHP code. Null if there is no such thing; an exception is pending only if loading it threw.

#include "Zend/async/php.h"

namespace weft {

// Takes `ce->name` as the sender had it, for anonymous classes too.
zend_class_entry* find_class(zend_string* name);

// Takes a name in any case.
zend_function* find_function(zend_string* name);

}  // namespace weft
