#pragma once

/* Weft's interface for extensions. Include it as "ext/async/weft.h", after "php.h". */

#include <poll.h>

#include "main/php.h"

BEGIN_EXTERN_C()

/* Works as poll(2), but suspends only the running coroutine, so other PHP code may run before it returns.
 * Without coroutines, or where they cannot be switched, it blocks. It changes no descriptor's flags.
 * If the coroutine is cancelled it returns -1 with errno ECANCELED and an exception pending: clean up and return. */
ZEND_API int weft_poll(struct pollfd* set, nfds_t count, int milliseconds);

/* Call it before closing a descriptor that a coroutine may be waiting for. The waiter gets POLLNVAL. */
ZEND_API void weft_descriptor_closing(int descriptor);

/* An object crosses to another thread as a handle: a pointer to memory that belongs to no request.
 * None of these functions may run PHP code or wait. */
typedef struct {
    /* On the sender. Returns a new handle; or throws and returns NULL. */
    void* (*pack)(zend_object* object);
    /* On each receiver. Borrows the handle. Returns a new object; or throws and returns NULL. */
    zend_object* (*unpack)(void* handle);
    /* Once for each handle, on any thread, perhaps outside a request. */
    void (*release)(void* handle);
} weft_transfer_handlers;

/* Lets objects of exactly this class cross threads. Call it in MINIT. The handlers are copied. */
ZEND_API void weft_make_transferable(const zend_class_entry* type, const weft_transfer_handlers* handlers);

END_EXTERN_C()
