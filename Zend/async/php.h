#pragma once

// PHP's headers for C++ sources. Several of them lack their own linkage guards.

#include <algorithm>
#include <cmath>

extern "C" {
#include "main/php.h"

#include "Zend/zend_closures.h"
#include "Zend/zend_exceptions.h"
#include "Zend/zend_interfaces.h"
}
