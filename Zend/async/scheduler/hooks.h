#pragma once

/* What upstream's sources call in the scheduler. */

#include "Zend/zend_types.h"

BEGIN_EXTERN_C()

/* Each lets the coroutines drain. */
void weft_script_ended(void);
void weft_shutdown_functions_ended(void);
void weft_destructors_ended(void);

/* An exception has reached the top. Returns whether it ends the script silently. */
bool weft_uncaught(zend_object* exception);

/* `previous` is about to go at the end of the exception's chain. */
void weft_chaining(zend_object* exception, zend_object* previous);

extern __thread bool weft_has_scheduler TSRM_TLS_MODEL_ATTR;

/* For the VM, after a built-in function: if that parked its coroutine, go on in the one that is current now. */
extern __thread bool weft_vm_switched TSRM_TLS_MODEL_ATTR;
#define WEFT_VM_FOLLOW_SWITCH()         \
    if (UNEXPECTED(weft_vm_switched)) { \
        weft_vm_switched = false;       \
        ZEND_VM_ENTER();                \
    }

/* How many calls of __get() and its kin the running coroutine is inside. */
extern __thread uint32_t weft_magic_calls TSRM_TLS_MODEL_ATTR;
extern __thread uint32_t weft_recursion_marks TSRM_TLS_MODEL_ATTR;
void weft_mark_recursion(uint32_t* word, uint32_t bit);
void weft_unmark_recursion(const uint32_t* word, uint32_t bit);

/* These need a scheduler. They wait while another coroutine loads the class or file; false if that threw. */
bool weft_await_class(zend_string* lowercase_name);
void weft_await_include(zend_string* path);
void weft_including_once(zend_string* path);

END_EXTERN_C()
