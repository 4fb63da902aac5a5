#pragma once

// Compiles sources so that every compilation of one agrees on the identity of its declarations.

#include "Zend/async/code/diagnostics.h"
#include "Zend/async/code/source.h"
#include "ext/opcache/accelerator.h"

namespace weft {

// The compilers that ours wrap.
inline zend_op_array* (*next_compile_file)(zend_file_handle*, int) = nullptr;
inline zend_op_array* (*next_compile_string)(zend_string*, const char*, zend_compile_position) = nullptr;

// Where the compiler is in numbering the declarations of one source.
struct Numbering {
    zend_ast_attr declaration = 0;
    uint32_t anonymous_class = 0;
};

inline constinit thread_local Numbering numbering;

// Where a new source's anonymous classes start, such that their names are unique in the process.
uint32_t reserve_anonymous_classes(size_t text_size);

// After compiling `source`: keeps later sources clear of the numbers it took, and says whether it took any.
bool note_anonymous_classes(const Source& source, Numbering reached);

// Compiles with no regard to what this runtime has declared, and declares nothing. Runs no PHP code and shows nothing.
// The result is in request memory. Null for a syntax error, and for a fatal error, which is then the last of the
// diagnostics and must be raised; the engine is in the state that follows a bailout.
zend_persistent_script* compile_apart(const Source& source, Diagnostics& diagnostics, bool build_superglobals);

// compile_apart() keeps a table for the rest of the request: these free it, or drop it once the heap is going.
void free_compiler_tables();
void forget_compiler_tables();

inline bool ends_fatally(const Diagnostics& diagnostics) {
    return !diagnostics.empty() && (diagnostics.back().type & E_FATAL_ERRORS);
}

}  // namespace weft
