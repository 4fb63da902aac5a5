#pragma once

/* For upstream files that mark the values they are walking while they call PHP code or write output.
 * With the marks listed, a coroutine that parks can lift them, and others do not take them for recursion. */

#include "Zend/async/scheduler/hooks.h"

static zend_always_inline void weft_set_mark(uint32_t* word, uint32_t bit) {
    *word |= bit;
    if (UNEXPECTED(weft_has_scheduler)) weft_mark_recursion(word, bit);
}

static zend_always_inline void weft_clear_mark(uint32_t* word, uint32_t bit) {
    *word &= ~bit;
    if (UNEXPECTED(weft_recursion_marks != 0)) weft_unmark_recursion(word, bit);
}

#undef GC_PROTECT_RECURSION
#undef GC_UNPROTECT_RECURSION
#undef ZEND_GUARD_PROTECT_RECURSION
#undef ZEND_GUARD_UNPROTECT_RECURSION
#define GC_PROTECT_RECURSION(counted) weft_set_mark(&GC_TYPE_INFO(counted), GC_PROTECTED << GC_FLAGS_SHIFT)
#define GC_UNPROTECT_RECURSION(counted) weft_clear_mark(&GC_TYPE_INFO(counted), GC_PROTECTED << GC_FLAGS_SHIFT)
#define ZEND_GUARD_PROTECT_RECURSION(guard, kind) weft_set_mark(guard, ZEND_GUARD_RECURSION_TYPE(kind))
#define ZEND_GUARD_UNPROTECT_RECURSION(guard, kind) weft_clear_mark(guard, ZEND_GUARD_RECURSION_TYPE(kind))
