#pragma once

#include <absl/strings/string_view.h>

#include <string_view>

#include "Zend/async/php.h"

namespace weft {

inline std::string_view text_of(const zend_string* string) { return {ZSTR_VAL(string), ZSTR_LEN(string)}; }

// For looking in Abseil's maps of std::string without making one.
inline absl::string_view lookup_key(const zend_string* string) { return {ZSTR_VAL(string), ZSTR_LEN(string)}; }

// The caller owns the result.
inline zend_string* request_string(std::string_view text) { return zend_string_init(text.data(), text.size(), false); }

}  // namespace weft
