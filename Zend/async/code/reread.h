#pragma once

// Opcache keeps no text of the scripts that it compiles by itself. Where one is needed, it comes from the disk.

#include "Zend/async/code/source.h"
#include "ext/opcache/accelerator.h"

namespace weft {

// A source that compiles to the same declarations as `compiled`. Null if its file is gone or may have changed.
Ref<Source> reread(zend_persistent_script* compiled);

// Whether this request has its own function or class under a name that `compiled` declares. The optimizer and the JIT
// build on the declarations of a script's own file, so its code must not run beside others of the same names.
bool is_overridden(zend_persistent_script* compiled);

}  // namespace weft
