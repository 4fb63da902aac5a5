#pragma once

// What upstream's compiler, VM and opcache call so that code can cross between runtimes.

#include "Zend/zend_compile.h"
#include "Zend/zend_constants.h"

BEGIN_EXTERN_C()

// A compiler option: leave parents to be bound by the runtime that loads the class.
#define WEFT_COMPILE_UNBOUND_PARENTS (1u << 30)

// Give declarations the same numbers in every compilation of a source.
zend_ast_attr weft_next_declaration(void);
uint32_t weft_next_anonymous_class(void);
void weft_number_function(zend_op_array* function, zend_ast_attr number);

// Set once opcache hands out the slots of the map_ptr table, which requests then must not take for themselves.
extern bool weft_cache_started_late;
void accel_start_late(void);

// Opcache is about to declare the contents of a zend_persistent_script.
void weft_loading_script(void* script, bool from_cache);
// A null path stands for any file.
bool weft_has_imports_from(zend_string* path);

// Look in this runtime's table, then import. The functions run no PHP code.
zval* weft_find_function(zend_string* lowercase_name);
// For a call that the compiler bound to a function it had seen.
zval* weft_find_bound_function(zend_string* lowercase_name, const zend_op_array* caller);
zval* weft_find_constant(zend_string* key, bool may_import);
zend_constant* weft_import_constant(const char* key, size_t length);
// For class_exists() and its kin, which autoload but do not import.
zend_class_entry* weft_probe_class(zend_string* name);
// Ends a "not found" message. Usually empty.
const char* weft_missing_class_note(void);

// Whether a name that is being declared again was imported, which makes that harmless. A null path matches any.
bool weft_imported_function(zend_string* lowercase_name, zend_string* path);
bool weft_imported_class(zend_string* name, zend_string* path);
bool weft_imported_constant(zend_string* key);

void weft_constant_defined(zend_string* key, zend_constant* constant);

END_EXTERN_C()
