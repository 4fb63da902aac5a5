#pragma once

/* What upstream's curl and database extensions call. */

#include "Zend/zend_object_handlers.h"

BEGIN_EXTERN_C()

struct _pdo_dbh_t;

/* Whether the request uses coroutines, and a transfer's callback has thrown. */
bool weft_curl_callback_failed(void);

void weft_mysqli_started(zend_object_handlers* link, zend_object_handlers* statement, zend_object_handlers* result);

/* Adds the pool's constants and getPool(), before the drivers' classes inherit them. */
void weft_pdo_started(zend_class_entry* pdo);
/* Calls the pdo_driver_t's factory, or makes the handle a pool if the options say so. */
bool weft_pdo_open(struct _pdo_dbh_t* handle, void* driver, zval* options);
/* Pings a persistent connection, unless it is in use. */
bool weft_pdo_is_alive(struct _pdo_dbh_t* handle);

END_EXTERN_C()
