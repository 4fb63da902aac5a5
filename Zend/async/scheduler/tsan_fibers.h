#pragma once

/* Lets ThreadSanitizer follow PHP's Fibers, whose stacks a coroutine can park on. */

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>

#define WEFT_TSAN_FIBER(context) ((context)->reserved[ZEND_MAX_RESERVED_RESOURCES - 1])
#define WEFT_TSAN_SWITCH_FIBER(from, to)                                                          \
    do {                                                                                          \
        WEFT_TSAN_FIBER(from) = __tsan_get_current_fiber();                                       \
        if ((to)->status == ZEND_FIBER_STATUS_INIT) WEFT_TSAN_FIBER(to) = __tsan_create_fiber(0); \
        __tsan_switch_to_fiber(WEFT_TSAN_FIBER(to), 0);                                           \
    } while (0)
#define WEFT_TSAN_END_FIBER(context) \
    if ((context)->status == ZEND_FIBER_STATUS_DEAD) __tsan_destroy_fiber(WEFT_TSAN_FIBER(context))
#else
#define WEFT_TSAN_SWITCH_FIBER(from, to)
#define WEFT_TSAN_END_FIBER(context)
#endif
