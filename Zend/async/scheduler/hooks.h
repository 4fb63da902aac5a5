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

END_EXTERN_C()
