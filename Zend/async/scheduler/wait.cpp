#include "Zend/async/scheduler/wait.h"

namespace weft {

class Wait::Limiter final : public Watcher, public Timer, public InRequestMemory {
public:
    Limiter(Wait& wait, Limits limits) : token(limits.token), deadline_(limits.deadline), wait_(wait) {}

    void start() {
        if (token && token->settled()) return strike(Outcome::token);
        if (token && !linked()) token->watch(*this, true);
        if (deadline_ != never && !armed()) active_scheduler->timers.arm(*this, deadline_);
    }

    void stop() {
        if (token) token->unwatch(*this);
        disarm(*this);
    }

    void notice(Completable& /*source*/) override { strike(Outcome::token); }
    void expire() override { strike(Outcome::deadline); }

    const Ref<Completable> token;

private:
    // A limit that is reached after the event has come is too late.
    void strike(Outcome cause) {
        if (wait_.pending() && wait_.coroutine_.wait == &wait_) wait_.interrupt(cause);
    }

    Nanoseconds deadline_;
    Wait& wait_;
};

void Wait::set_limits(Limits limits) { limiter_ = new Limiter(*this, limits); }

void Wait::check_obstacles() {
    if (coroutine_.cancellation_due()) return interrupt(Outcome::cancelled);
    if (!pending()) return;
    if (limiter_) limiter_->start();
    if (pending() && !active_scheduler->can_switch()) {
        interrupt(Outcome::cancelled);
        active_scheduler->refuse_switch();
    }
}

void Wait::interrupt(Outcome cause) {
    if (outcome_ != Outcome::pending && outcome_ != Outcome::offered) return;
    outcome_ = cause;
    if (coroutine_.phase == Coroutine::Phase::waiting) active_scheduler->enqueue(coroutine_);
    abandon();
}

void Wait::discard() {
    if (outcome_ == Outcome::pending || outcome_ == Outcome::offered) {
        outcome_ = Outcome::cancelled;
        abandon();
    }
    if (limiter_) limiter_->stop();
    // It is not deleted: its destructor could run PHP code.
}

void Wait::drop_limiter() {
    limiter_->stop();
    delete limiter_;
}

void Wait::throw_interruption(zval* result) {
    if (outcome_ == Outcome::token) {
        throw_token(*limiter_->token);
        return explain(Value(EG(exception)));
    }
    if (outcome_ == Outcome::deadline) return time_out(result);
    if (!EG(exception)) throw_error(coroutine_.take_cancellation_even_if_protected());
}

void throw_token(Completable& token) {
    Value error = make_error(operation_canceled_class, "Operation has been cancelled");
    const Value& outcome = token.outcome();
    token.observe();
    if (token.failed()) add_cause(error, outcome);
    throw_error(std::move(error));
}

}  // namespace weft
