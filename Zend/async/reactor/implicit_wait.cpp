#include "Zend/async/reactor/implicit_wait.h"

namespace weft {
namespace {

class Pause final : public ImplicitWait {
    std::string describe() override { return "its next attempt"; }
    void abandon() override {}
};

}  // namespace

Waited ImplicitWait::run(ImplicitWait* wait, Nanoseconds deadline) {
    if (UNEXPECTED(unwinding_from_cancellation())) {
        wait->discard();
        delete wait;
        return Waited::interrupted;
    }
    // Any other exception is merely passing by, as when it closes a stream that has data to flush.
    zend_object* passing = std::exchange(EG(exception), nullptr);
    const zend_op* thrown_at = EG(opline_before_exception);
    zval verdict;
    ZVAL_LONG(&verdict, static_cast<zend_long>(Waited::interrupted));
    wait_here(wait, &verdict, {.deadline = deadline});
    if (UNEXPECTED(passing)) {
        EG(opline_before_exception) = thrown_at;
        if (EG(exception)) {
            zend_exception_set_previous(EG(exception), passing);
        } else {
            EG(exception) = passing;
        }
    }
    return static_cast<Waited>(Z_LVAL(verdict));
}

bool pause_for(Nanoseconds duration) {
    return ImplicitWait::run(new Pause, deadline_after(1, duration)) == Waited::timed_out;
}

}  // namespace weft
