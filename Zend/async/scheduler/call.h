#pragma once

// The two kinds of coroutine body: a PHP callable, and engine code.

#include <optional>

#include "Zend/async/scheduler/life_cycle.h"

namespace weft {

// The callable of a Closure object.
zend_fcall_info_cache callable_of(zend_object* closure);

// A coroutine that calls a PHP callable.
class CallCoroutine : public Coroutine {
public:
    // Copies everything. `named` may be null.
    CallCoroutine(const zend_fcall_info_cache& callable, std::span<const zval> arguments, HashTable* named) {
        keep_details(callable, arguments, named);
    }
    // `argument` may be null.
    CallCoroutine(zend_object* closure, const zval* argument) : closure_(closure) {
        GC_ADDREF(closure);
        if (argument) ZVAL_COPY_DEREF(argument_.get(), const_cast<zval*>(argument));
    }
    ~CallCoroutine() override { drop_body(); }

    void run() override;
    void forget_body() override { drop_body(); }
    void trace(Tracer& tracer) override;

private:
    void drop_body() {
        if (UNEXPECTED(closure_ || details_)) release_callable_and_arguments();
    }
    void run_with_details();
    void release_callable_and_arguments();
    void keep_details(const zend_fcall_info_cache& callable, std::span<const zval> arguments, HashTable* named);

    // With the arguments, when there is more to know than a closure and its one argument.
    struct Details;
    zend_object* closure_ = nullptr;
    Value argument_;
    Details* details_ = nullptr;
};

// After the VM has returned from a frame that CallCoroutine entered.
inline void leave_base_frame(Coroutine& coroutine) {
    zend_execute_data* frame = std::exchange(coroutine.frames.base, nullptr);
    if (ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS) OBJ_RELEASE(Z_OBJ(frame->This));
    zend_vm_stack_free_call_frame(frame);
}

// Runs engine code in a coroutine of its own, where it may wait and call PHP. An exception that it leaves pending
// goes to the scope. The function is dropped when it has run.
template <class Function>
Ref<Coroutine> spawn_job(Scope& scope, Function function) {
    class Job final : public Coroutine {
    public:
        explicit Job(Function body) : body_(std::move(body)) {}
        void run() override { (*body_)(); }
        void forget_body() override { body_.reset(); }

    private:
        std::optional<Function> body_;
    };
    Ref<Coroutine> job = create<Job, Coroutine>(std::move(function));
    job->launch(scope);
    return job;
}

// A job that cancellation neither skips nor interrupts, in the global scope.
template <class Function>
Ref<Coroutine> spawn_duty(Function function) {
    Ref<Coroutine> job = spawn_job(*scheduler().global_scope, std::move(function));
    job->protection = 1;
    return job;
}

// Drops a value where its destructors can run and wait. For code that runs between coroutines.
inline void drop_later(Value value) {
    if (Z_REFCOUNTED_P(value.get()) && Z_TYPE_P(value.get()) != IS_STRING && Z_REFCOUNT_P(value.get()) == 1) {
        spawn_duty([value = std::move(value)] {});
    }
}

}  // namespace weft
