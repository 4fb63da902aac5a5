#pragma once

/* Included last, it makes a source file's select() suspend, with no limit at FD_SETSIZE once there is a scheduler. */

#include "Zend/async/io/hooks.h"

#undef FD_ZERO
#undef PHP_SAFE_FD_SET
#undef PHP_SAFE_FD_ISSET
#undef PHP_SAFE_MAX_FD
#undef php_select

#define fd_set weft_fd_set
#define WEFT_FD_SET(name) __attribute__((cleanup(weft_fd_set_free))) weft_fd_set name = {0}
#define FD_ZERO(set)
#define PHP_SAFE_FD_SET(descriptor, set) weft_fd_set_add(set, descriptor)
#define PHP_SAFE_FD_ISSET(descriptor, set) weft_fd_set_has(set, descriptor)
#define PHP_SAFE_MAX_FD(highest, count) (weft_scheduled() || _php_check_fd_setsize(&(highest), count))
#define select weft_select
#define php_select weft_select
