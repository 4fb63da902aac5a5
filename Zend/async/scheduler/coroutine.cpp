#include "Zend/async/scheduler/coroutine.h"

#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/scheduler/engine_state.h"
#include "Zend/async/scheduler/life_cycle.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {

[[gnu::flatten]] Coroutine::~Coroutine() {
    if (saved_state) discard_state(*this);
}

void Coroutine::destruct() {
    if (phase != Phase::finished || !Membership::linked()) return;
    observe();
    scheduler().fail(outcome_);
}

void Coroutine::trace(Tracer& tracer) { tracer(outcome_, context, displaced, cancellation_, finally_handlers_); }

void Coroutine::observe() {
    Completable::observe();
    if (phase == Phase::finished) Membership::unlink();
}

std::string Coroutine::describe() { return "coroutine " + std::to_string(id); }

void Coroutine::cancel(Value reason) {
    if (settled()) return;
    if (!cancellation_) cancellation_ = cancellation_or(std::move(reason), "Coroutine cancelled");
    cancellation_requested_ = true;
    cancelled_itself_ = phase == Phase::running && !scheduler().cancelling_from_outside;
    if (wait && cancellation_due()) wait->interrupt(Wait::Outcome::cancelled);
}

void Coroutine::force(Value error) {
    if (phase == Phase::finished) return;
    cancellation_ = std::move(error);
    cancellation_requested_ = true;
    cancelled_itself_ = false;
    if (wait) wait->interrupt(Wait::Outcome::cancelled);
}

void Coroutine::finally(Value handler) {
    if (settled()) {
        call(handler, {borrowed()});
    } else {
        append(finally_handlers_, std::move(handler));
    }
}

void Coroutine::finish() {
    Scheduler& s = *active_scheduler;
    if (UNEXPECTED(s.state.touched()) && this != s.main.get()) s.state.flush_own_output();
    // Before anyone learns that it has ended, and again for what its handlers and destructors take.
    let_belongings_go();
    bool awaited = watched();
    if (!settled()) settle_from_body();
    bool has_error = failed() && !is_cancellation(outcome_);
    if (has_error && !awaited) unawaited_failure();
    if (finally_handlers_) run_finally_handlers();

    has_error = has_error && !observed();
    if (holders() == 1) {
        if (has_error) s.fail(outcome_);
        has_error = false;
        // Destructors may wait, which they can only do inside a coroutine.
        if (Z_REFCOUNTED_P(result_slot()) && !failed()) outcome_ = Value::null();
    }
    context.reset();
    displaced.reset();
    let_belongings_go();
    leave_scope();
    if (UNEXPECTED(EG(exception))) s.fail(catch_error());
    if (has_error) {
        s.unseen_failures.push_back(*this);
    } else {
        GC_ADD_FLAGS(php(), IS_OBJ_DESTRUCTOR_CALLED);
    }
}

void Coroutine::settle_from_body() {
    Value error = catch_failure();
    // A cancellation that came too late to be thrown takes no result away.
    if (!error && (cancelled_itself_ || !started)) error = std::move(cancellation_);
    cancellation_.reset();
    if (error && is_exit(error.object())) {
        scheduler().exit();
        error = make_error(async_cancellation_class, "The script is exiting");
    }
    Value result = std::move(outcome_);
    if (error) return fail(std::move(error));
    if (Z_ISREF_P(result.get())) zend_unwrap_reference(result.get());
    succeed(result ? std::move(result) : Value::null());
}

void Coroutine::unawaited_failure() {
    Value error = outcome_;
    bool handled = scope->route_error(*this, error);
    if (!handled && error.object() == outcome_.object()) {
        if (holders() > 1) scope->remember_failure(*this);
        return;
    }
    observe();
    if (!handled) scheduler().fail(std::move(error));
}

void Coroutine::run_finally_handlers() {
    Value error = call_each(std::move(finally_handlers_), borrowed());
    if (error && !scope->route_error(*this, error)) scheduler().fail(std::move(error));
}

void Coroutine::forget_inclusions() {
    std::erase_if(active_scheduler->inclusions, [this](const auto& entry) { return entry.second.includer == this; });
}

void Coroutine::abandon() {
    if (Wait* abandoned = std::exchange(wait, nullptr)) abandoned->discard();
    stack_handle = nullptr;
    frames = {};
    if (!settled()) replace_outcome(State::failed, std::move(cancellation_));
    leave_scope();
}

}  // namespace weft
