#pragma once

/* What upstream's sources call in the transfer layer, and what they offer it. */

#include "Zend/zend.h"
#include "Zend/zend_call_stack.h"
#include "Zend/zend_globals.h"
#include "Zend/zend_globals_macros.h"

BEGIN_EXTERN_C()

/* Lets the request heap use mappings that a message brought, or that an earlier one left. Null to map as usual. */
void* weft_take_heap_pages(size_t size);
/* False if the heap should unmap them as usual. */
bool weft_keep_heap_pages(void* pages, size_t size);

/* Frees an array or object whose count is zero, with bounded recursion. False if the caller should free it. */
bool weft_free_deep(void* value);
void weft_free_deep_array(zend_array* array);

/* Whether half of the C stack is in use. Never true when PHP does not know the stack's bounds. */
static zend_always_inline bool weft_stack_is_deep(void) {
    return 2 * (uintptr_t)zend_call_stack_position() < (uintptr_t)EG(stack_base) + (uintptr_t)EG(stack_limit);
}

zend_object* zend_weakref_referent(zend_object* reference);
/* Points a dead WeakReference at an object. */
void zend_weakref_attach(zend_object* reference, zend_object* referent);
HashTable* zend_weakmap_entries(zend_object* map);

END_EXTERN_C()
