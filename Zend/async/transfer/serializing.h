#pragma once

// Objects that cross as an array of their own making. SPL's heaps have no methods for that, so they get ours.

#include "Zend/async/value.h"

namespace weft::transfer {

bool is_serializable(const zend_class_entry* type);

// Both run PHP code, and may leave an exception pending. The state is then undefined.
Value state_of(zend_object* object);
void restore_state(zend_object* object, zval* state);

}  // namespace weft::transfer
