#pragma once

#include "Zend/async/reactor/descriptors.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {

// A wait inside one of PHP's own functions, whose C code may go on to wait again with an exception pending.
class ImplicitWait : public Wait {
public:
    // Takes over the wait, and returns when it is over. After a cancellation it gives up at once.
    static Waited run(ImplicitWait* wait, Nanoseconds deadline = never);

protected:
    // What run() returns after offer() or commit().
    Waited verdict_ = Waited::ready;

    bool finish(zval* result) override {
        ZVAL_LONG(result, static_cast<zend_long>(verdict_));
        return true;
    }
    void time_out(zval* result) override { ZVAL_LONG(result, static_cast<zend_long>(Waited::timed_out)); }
};

// Whether the pending exception, if any, is a cancellation.
inline bool unwinding_from_cancellation() {
    return EG(exception) && instanceof_function(EG(exception)->ce, cancellation_class);
}

// Waits for a while, as between two attempts at something that sends no event. Returns false if interrupted.
bool pause_for(Nanoseconds duration);

}  // namespace weft
