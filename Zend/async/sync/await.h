#pragma once

#include "Zend/async/scheduler/wait.h"

namespace weft {

// Waits for one Completable, which the call's argument keeps alive. Gives its result or throws its exception.
class OutcomeWait final : public Wait, private Watcher {
public:
    explicit OutcomeWait(Completable& target) : target_(&target) { target.watch(*this); }
    std::string describe() override { return target_->describe(); }

private:
    // An exception must reach its awaiter; a result can be had again.
    void notice(Completable& source) override {
        source.failed() && !source.settled_as_cancelled() ? commit() : offer();
    }
    bool finish(zval* result) override {
        target_->deliver(result);
        return true;
    }
    void abandon() override { target_->unwatch(*this); }

    Completable* target_;
};

// await(), as the last act of a PHP function.
[[gnu::always_inline]] inline void await_and_return(Completable& target, Completable* token, zend_execute_data* call,
                                                    zval* return_value) {
    if (target.settled()) return target.deliver(return_value);
    if (UNEXPECTED(&target == scheduler().current)) {
        zend_throw_exception(async_exception_class, "Cannot await a coroutine from within itself", 0);
        return;
    }
    wait_and_return(new OutcomeWait(target), call, return_value, {.token = token == &target ? nullptr : token});
}

}  // namespace weft
