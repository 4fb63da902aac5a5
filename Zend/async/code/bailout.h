#pragma once

#include "Zend/async/php.h"

namespace weft {

// Runs `work`, and says whether it returned. If not, the caller tidies up and then calls zend_bailout().
template <class Work>
[[gnu::noinline]] bool survives_bailout(Work work) {
    volatile bool survived = false;
    zend_try {
        work();
        survived = true;
    }
    zend_end_try();
    return survived;
}

}  // namespace weft
