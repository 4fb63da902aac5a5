#pragma once

// This request's record of where its code came from, and its way to the compiled form of any source.
//
// Every compilation has a file name string of its own, which all its functions and classes point to. That pointer
// leads back to the source.

#include "Zend/async/code/script.h"

namespace weft {

// Null if the code came from a compiler other than PHP's. Borrowed: good while that code lives.
Source* source_of(zend_string* path);

void note_origin(zend_string* path, Source& source);
void note_origin(zend_persistent_script* compiled);
bool has_origin(zend_string* path);

// The script that opcache compiled by itself and that `path` belongs to, if any.
zend_persistent_script* optimized_script_of(zend_string* path);

// Brackets an ordinary compilation, during which declarations already need their source. Keeps the source until
// the second call, or to the end of the request after a bailout.
Source& begin_compiling(Ref<Source> source);
void end_compiling(const Source& source);

// Whether this request's class table has the anonymous classes of `source`, so that their names are taken.
bool has_anonymous_classes(const Source& source);
void note_has_anonymous_classes(Source& source);

// The compilation of a file that all runtimes share, made if the cache has room. Null if it has none, or the source
// has a syntax error. Raises a fatal compile error, but no other diagnostic.
const Script* cached_file(Source& source, bool build_superglobals);

// The shared script, or else one private to this request, ready to have its functions run and its classes linked here.
// Null if the source no longer compiles. Runs no PHP code.
const Script* runnable_script_of(Source& source);

// After a bootloader, which may have declared names that the spawner's scripts also have.
void expect_overrides();

// A closure or function, ready to run here. Null if it cannot be had.
zend_op_array* runnable_function(Source& source, FunctionKey key);

// Puts a class of a script in the class table, unless `key` is taken.
bool add_class(zend_string* key, zend_class_entry* type);

// Holds diagnostics between a compilation and the moment when it is safe to raise them.
Diagnostics& pending_diagnostics();

}  // namespace weft
