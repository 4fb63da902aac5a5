#pragma once

#include <atomic>
#include <cstdint>

#include "Zend/async/core/ref.h"

namespace weft {

// Tells a function from the others in its source, however and wherever that was compiled.
using FunctionKey = uint64_t;

// One version of a file or of an evaluated string. Immutable, and shared by every runtime.
class Source : public Shared {};

}  // namespace weft
