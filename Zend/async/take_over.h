#pragma once

#include <string_view>
#include <utility>

#include "Zend/async/php.h"

namespace weft {

// At start-up: gives one of PHP's own functions another implementation, and returns the old one.
// Does nothing to a function that is disabled.
inline zif_handler take_over(std::string_view name, zif_handler replacement) {
    auto* function = static_cast<zend_function*>(zend_hash_str_find_ptr(CG(function_table), name.data(), name.size()));
    return function ? std::exchange(function->internal_function.handler, replacement) : nullptr;
}

}  // namespace weft
