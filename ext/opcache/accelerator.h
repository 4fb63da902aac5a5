#pragma once

// Opcache's headers for C++ sources.

#include "Zend/async/php.h"

// One of them has a parameter of this name.
#define protected is_protected  // NOLINT(clang-diagnostic-keyword-macro)
extern "C" {
#include "ext/opcache/ZendAccelerator.h"
#include "ext/opcache/zend_accelerator_util_funcs.h"
#include "ext/opcache/zend_persist.h"
#include "ext/opcache/zend_shared_alloc.h"
}
#undef protected
