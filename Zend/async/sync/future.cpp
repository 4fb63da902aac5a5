#include "Zend/async/sync/future.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/displaced.h"

namespace weft {
namespace {

Value text_of(const Location& location) {
    zval text;
    ZVAL_STR(&text, location.text());
    return Value::adopt(&text);
}

// The future that map(), catch() or finally() returns.
class Continuation final : public Future {
public:
    Continuation(Step step, Value callback) : step_(step), callback_(std::move(callback)) { is_continuation_ = true; }

    void trace(Tracer& tracer) override {
        Future::trace(tracer);
        tracer(callback_, failed_source_);
    }

    // An exception that only passed through stays its source's to report.
    void destruct() override {
        if (!failed_source_) Future::destruct();
    }
    void observe() override {
        Future::observe();
        for (Promise* source = failed_source_.get(); source && !source->observed();) {
            source->Completable::observe();
            source = source->passed_on_from();
        }
    }
    Promise* passed_on_from() override { return failed_source_.get(); }

    void follow(Promise& source) {
        spawn_duty([self = Ref<Continuation>(this), source = Ref<Promise>(&source)] { self->run(*source); });
    }

private:
    void run(Promise& source) {
        Value callback = std::move(callback_);
        if (settled()) return;
        Value outcome = source.outcome();
        const bool failed = source.failed();
        Value result;
        if (step_ == Step::finally) {
            call(callback, {*outcome.get()});
        } else if (failed == (step_ == Step::recover)) {
            source.observe();
            result = call(callback, {*outcome.get()});
        }
        if (EG(exception) && is_exit(EG(exception))) return;
        Value thrown = catch_failure();
        if (thrown && failed && step_ == Step::finally && thrown.object() != outcome.object()) {
            source.observe();
            add_cause(thrown, outcome);
        }
        if (settled()) {
            // It was cancelled while the callback waited.
            if (thrown) throw_error(std::move(thrown));
        } else if (thrown) {
            fail(std::move(thrown));
        } else if (result) {
            succeed(std::move(result));
        } else if (failed) {
            failed_source_ = &source;
            fail(std::move(outcome));
        } else {
            source.observe();
            succeed(std::move(outcome));
        }
    }

    Step step_;
    Value callback_;
    Ref<Promise> failed_source_;
};

}  // namespace

void Promise::destruct() {
    if (!failed() || observed() || ignored || cancelled()) return;
    Completable::observe();
    zend_error(E_WARNING,
               "Unhandled exception in Future: %s; use catch() or ignore() to handle. Created at %s, completed at %s",
               message_of(outcome()), Z_STRVAL_P(text_of(created_at).get()), Z_STRVAL_P(text_of(completed_at).get()));
}

void Promise::trace(Tracer& tracer) { tracer(outcome_, continuations_); }

void Promise::cancel(Value reason) {
    if (!settled()) fail(cancellation_or(std::move(reason), "Future has been cancelled"));
}

std::string Promise::describe() { return std::string("a future created at ") + Z_STRVAL_P(text_of(created_at).get()); }

Ref<Future> Promise::then(Step step, Value callback) {
    mark_used();
    Ref<Continuation> next = create<Continuation, Future>(step, std::move(callback));
    if (settled()) {
        next->follow(*this);
        return next;
    }
    append(continuations_, Value(next->php()));
    // A FutureState is kept by whoever can complete it, and a continuation by its source.
    if (php()->ce == class_of<Future> && !is_continuation_ && !std::exchange(holds_itself_, true)) retain();
    return next;
}

void Promise::on_settled() {
    if (!continuations_) return;
    Value continuations = std::move(continuations_);
    for (zval& next : items_of(continuations)) unwrap<Continuation>(Z_OBJ(next))->follow(*this);
    stop_holding_itself();
}

void Promise::stop_holding_itself() {
    if (std::exchange(holds_itself_, false)) release();
}

void Future::destruct() {
    if (!state) Promise::destruct();
}

void Future::trace(Tracer& tracer) {
    Promise::trace(tracer);
    tracer(state);
}

void FutureState::destruct() {
    if (remote || used() || ignored || failed() || !(has_future || settled())) return Promise::destruct();
    zend_error(E_WARNING,
               "Future was never used; call await(), map(), catch(), finally() or ignore() to suppress this warning. "
               "Created at %s",
               Z_STRVAL_P(text_of(created_at).get()));
}

void FutureState::write(bool failed, Value outcome) {
    // The reader has given up, which the writer could not have known.
    if (settled_as_cancelled() && !completed_at) return;
    if (settled()) {
        zend_throw_exception_ex(async_exception_class, 0, "FutureState is already completed at %s",
                                Z_STRVAL_P(text_of(completed_at).get()));
        return;
    }
    if (remote) return remote->write(*this, failed, std::move(outcome));
    completed_at.set(EG(current_execute_data));
    failed ? fail(std::move(outcome)) : succeed(std::move(outcome));
}

}  // namespace weft
