// How a request's coroutines end: draining, unhandled errors, exit(), deadlock and fatal errors.

#include "Zend/async/scheduler/c_frame_state.h"
#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/scheduler/hooks.h"
#include "Zend/async/scheduler/report.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {
namespace {

constexpr Nanoseconds grace_period = 5 * second;

class DrainWait final : public Wait {
public:
    DrainWait() { active_scheduler->draining = this; }
    std::string describe() override { return "the other coroutines to end"; }

private:
    bool finish(zval* /*result*/) override {
        abandon();
        return true;
    }
    void abandon() override { active_scheduler->draining = nullptr; }
};

// Made with no frames, for errors that belong to no line.
template <class Function>
auto without_frames(Function function) {
    zend_execute_data* frame = std::exchange(EG(current_execute_data), nullptr);
    auto result = function();
    EG(current_execute_data) = frame;
    return result;
}

// Returns false after a fatal error.
[[gnu::noinline]] bool try_to_end(const Ending& stage) {
    volatile bool ended = false;
    zend_try {
        active_scheduler->end(stage);
        ended = true;
    }
    zend_end_try();
    return ended;
}

void reach(Ending stage) {
    if (active_scheduler) {
        // After a fatal error, the host still has threads to stop.
        if (!try_to_end(stage)) try_to_end(stage);
        EG(current_execute_data) = nullptr;
        if (stage == Ending::destructors) active_scheduler->no_switch++;
    }
    ending = stage == Ending::destructors ? Ending::over : stage;
}

}  // namespace

void Scheduler::fail(Value error) {
    if (is_exit(error.object())) return exit();
    error = undisplaced(std::move(error));
    if (is_cancellation(error) || (host && host->contain(error))) return;
    if (failure_ && failure_.object() != error.object()) add_cause(error, std::move(failure_));
    failure_ = std::move(error);
    abnormal_ = true;
    shut_down({});
}

void Scheduler::exit() {
    if ((host && host->contain({})) || std::exchange(exited_, true)) return;
    abnormal_ = true;
    shut_down({});
    // No catch block may keep the script going.
    if (!draining) main->force(Value::adopt(zend_create_unwind_exit()));
}

void Scheduler::shut_down(Value reason) {
    if (std::exchange(shutting_down_, true)) return;
    reason = cancellation_or(std::move(reason), "Graceful shutdown");
    cancelling_from_outside = true;
    for (Coroutine* coroutine : coroutines()) {
        // One that is already cleaning up is left to it.
        if (!coroutine->cancellation_requested() || coroutine == current) coroutine->cancel(reason);
    }
    cancelling_from_outside = false;
    timers.arm(grace_, deadline_after(1, grace_period), false);
    if (host) host->aborting();
}

void Scheduler::Grace::expire() {
    Scheduler& s = *active_scheduler;
    s.out_of_grace_ = s.exited_ = true;
    for (Coroutine* coroutine : s.coroutines()) {
        if (coroutine == s.main.get() && s.draining) continue;
        coroutine->protection = 0;
        coroutine->force(Value::adopt(zend_create_unwind_exit()));
    }
    // Destructors that run while they unwind may wait again.
    s.timers.arm(*this, deadline_after(100, millisecond), false);
}

void Scheduler::break_deadlock() {
    // Timers that keep nothing alive are there to end waits, and now is their time.
    std::vector<Timer*> limits;
    while (Timer* timer = timers.pop_due(never)) {
        if (timer != &grace_) limits.push_back(timer);
    }
    for (Timer* timer : limits) timers.arm(*timer, 0, false);
    while (Timer* timer = timers.pop_due(0)) timer->expire();
    if (shutting_down_) timers.arm(grace_, deadline_after(1, grace_period), false);
    if (ready_) return;

    std::vector<Coroutine*> stuck = coroutines();
    if (draining) std::erase(stuck, main.get());
    // The cancellation of a deadlock, or of a shutdown, has been caught and led to another.
    if (std::exchange(deadlocked_, true)) return static_cast<Timer&>(grace_).expire();

    if (zend_ini_parse_bool(zend_ini_str(ZEND_STRL("async.debug_deadlock"), false))) print_deadlock_report();
    Value error = without_frames([&] {
        return make_error(deadlock_error_class, "Deadlock detected: no active coroutines, %zu coroutines in waiting",
                          stuck.size());
    });
    for (Coroutine* coroutine : stuck) coroutine->force(make_error(async_cancellation_class, "Deadlock detected"));
    // A failure that nobody has looked at is the likely cause.
    while (Coroutine* failed = unseen_failures.pop()) {
        failed->observe();
        fail(failed->outcome());
    }
    fail(std::move(error));
}

void Scheduler::drain() {
    zval ignored;
    main->protection++;
    while (live > 1 && can_switch()) {
        wait_here(new DrainWait, &ignored);
        if (Value error = catch_error()) fail(std::move(error));
    }
    main->protection--;
    main->take_cancellation();
}

// The script's coroutine ends with the script. Shutdown functions and destructors get a new one.
void Scheduler::finish_main() {
    if (main->holders() == 1 && !main->has_finally_handlers()) return;
    Ref<Coroutine> ended = main;
    ended->take_cancellation_even_if_protected();
    ended->finish();
    ended->frames = {};
    adopt_main();
}

void Scheduler::end(Ending after) {
    if (ZEND_HAS_OOM() || current != main.get() || no_switch != 0 ||
        (CG(unclean_shutdown) && !cleared_after_bailout_)) {
        abandon_coroutines();
    }
    EG(current_execute_data) = &bottom_frame;
    if (after == Ending::script) finish_main();
    if (abnormal_) shut_down({});
    // Destructors would do this, but an abnormal end skips them.
    if (abnormal_ && after == Ending::shutdown_functions) Scope::dispose_all();

    do {
        drain();
        if (host) host->drained(after);
        if (Value error = catch_error()) fail(std::move(error));
    } while (live > 1 && can_switch());

    if (after == Ending::destructors) {
        while (Coroutine* failed = unseen_failures.first()) failed->destruct();
        drain();
    }
    disarm(grace_);
    shutting_down_ = out_of_grace_ = deadlocked_ = false;
    abnormal_ = abnormal_ && after == Ending::script;
    EG(current_execute_data) = nullptr;
    report_failure();
}

void Scheduler::report_failure() {
    Value error = take_failure();
    if (!error || (host && host->take_uncaught(error))) return;
    EG(exception) = error.object();
    GC_ADDREF(EG(exception));
    if (!Z_ISUNDEF(EG(user_exception_handler))) zend_user_exception_handler();
    if (EG(exception)) zend_exception_error(EG(exception), E_ERROR);
    EG(exit_status) = 255;
}

void Scheduler::abandon_coroutines() {
    cleared_after_bailout_ = false;
    abnormal_ = true;
    if (Wait* wait = std::exchange(main->wait, nullptr)) wait->discard();
    draining = signal_sleeper = nullptr;
    collector = nullptr;
    forget_c_frames();
    // With every coroutine marked first, giving up one wait cannot queue another.
    std::vector<Coroutine*> all = coroutines();
    std::erase(all, main.get());
    for (Coroutine* coroutine : all) coroutine->phase = Coroutine::Phase::running;
    // The error may have come between a coroutine's joining or leaving a scope and its being counted.
    live = 1 + all.size();
    ready_ = nullptr;
    ready_end_ = before_last_ = &ready_;
    ready_count = left_in_round_ = 0;
    no_switch = ending == Ending::over;
    current = main.get();
    main->phase = Coroutine::Phase::running;
    // One for all, since memory may be what ran out.
    const Value error = all.empty() ? Value() : make_error(async_cancellation_class, "A fatal error ended the script");
    for (Coroutine* coroutine : all) {
        coroutine->force(error);
        coroutine->abandon();
    }
    if (host && ending != Ending::over) host->aborting();
    cleared_after_bailout_ = CG(unclean_shutdown);
}

}  // namespace weft

using weft::Ending;

void weft_script_ended() { weft::reach(Ending::script); }
void weft_shutdown_functions_ended() { weft::reach(Ending::shutdown_functions); }
void weft_destructors_ended() { weft::reach(Ending::destructors); }

bool weft_uncaught(zend_object* exception) {
    if (weft::cancellation_class && instanceof_function(exception->ce, weft::cancellation_class)) {
        // For the exception that it may have displaced.
        if (weft::active_scheduler) weft::active_scheduler->fail(weft::Value(exception));
        return true;
    }
    if (weft::active_scheduler) weft::active_scheduler->note_abnormal_end();
    return false;
}
