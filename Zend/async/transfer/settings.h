#pragma once

#include <cstddef>

namespace weft::transfer {

// The ini settings of the same names, in bytes. Fixed once the modules have started.
inline size_t message_limit = 0;
inline size_t frozen_limit = 0;

}  // namespace weft::transfer
