#pragma once

#include "Zend/async/reactor/descriptors.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {

// A wait inside one of PHP's own functions, whose C code may go on to wait again with an exception pending.
class ImplicitWait : public Wait {
public:
    // Takes over the wait, and returns when it is over. After a cancellation it gives up at once.
    static Waited run(ImplicitWait* wait, Nanoseconds deadline = never);

    // Calls abandon(), which must bear being called again.
    void hang_up() override {
        if (interrupted()) return;
        abandon();
        verdict_ = Waited::closed;
        offer();
    }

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

// Waits for a while. Returns false if interrupted or hung up.
bool pause_for(Nanoseconds duration);

// Spaces out the attempts at something that sends no event.
class Backoff {
public:
    bool pause() {
        constexpr Nanoseconds step = 100 * microsecond;
        constexpr Nanoseconds longest = 20 * millisecond;
        return pause_for(std::exchange(next_, std::min(2 * next_ + step, longest)));
    }

private:
    Nanoseconds next_ = 0;
};

// Ends a stand-in for a system call.
inline int fail_with(int reason) {
    errno = reason;
    return -1;
}

// The errno of a wait that was interrupted, or closed.
inline int errno_of(Waited waited) { return waited == Waited::closed ? EBADF : ECANCELED; }

}  // namespace weft
