#pragma once

#include <utility>

#include "Zend/async/php.h"

namespace weft {

// While the module starts: has `step` run once every extension has started and functions have been disabled.
template <void (*step)()>
void after_startup() {
    static zend_result (*next)() = nullptr;
    next = std::exchange(zend_post_startup_cb, [] {
        step();
        return next ? next() : SUCCESS;
    });
}

}  // namespace weft
