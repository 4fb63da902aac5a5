#pragma once

// What every binding needs. Each has a stub, includes its arginfo header, and registers itself with a Component.

#include "Zend/async/component.h"
#include "Zend/async/errors.h"
#include "Zend/async/object.h"

// The engine fixes the parameters of functions and methods, whether they use them or not.
#undef ZEND_NAMED_FUNCTION
#define ZEND_NAMED_FUNCTION(name) \
    void ZEND_FASTCALL name([[maybe_unused]] zend_execute_data* execute_data, [[maybe_unused]] zval* return_value)

namespace weft {

inline void register_functions(const zend_function_entry* functions) {
    zend_register_functions(nullptr, functions, nullptr, MODULE_PERSISTENT);
}

}  // namespace weft
