#pragma once

// One thread's coroutines. Nothing here may be touched by another thread, except the mailbox.

#include <map>
#include <vector>

#include "Zend/async/core/deadline_heap.h"
#include "Zend/async/core/mailbox.h"
#include "Zend/async/request_allocator.h"
#include "Zend/async/scheduler/coroutine.h"
#include "Zend/async/scheduler/engine_state.h"
#include "Zend/async/scheduler/hostile.h"
#include "Zend/async/scheduler/scope.h"

// The engine raises it where its own state forbids a switch.
extern "C" __thread uint32_t zend_fiber_switch_blocking TSRM_TLS_MODEL_ATTR;

namespace weft {

struct Runner;

// The end of a request, in order. Coroutines drain after each.
enum class Ending : uint8_t { not_yet, script, shutdown_functions, destructors, over };

// What the thread layer tells the scheduler, and hears from it.
class Host {
public:
    // Whether another thread could still post mail. While one can, having nothing to run is no deadlock;
    // when the whole group stalls, post a parcel that calls Scheduler::break_deadlock().
    virtual bool expects_mail() = 0;
    // Between coroutines, before the thread sleeps.
    virtual void going_idle() {}
    // exit(), an unhandled exception, graceful_shutdown() or a fatal error is cancelling all work. No PHP code.
    virtual void aborting() {}
    // In the main coroutine, after the others have drained. It may wait; what it spawns is drained too.
    virtual void drained(Ending /*after*/) {}
    // Returns true to keep an unhandled exception, or with no exception an exit(), from cancelling all work.
    virtual bool contain(const Value& /*error*/) { return false; }
    // Returns true to take over an exception that would be reported as uncaught.
    virtual bool take_uncaught(const Value& /*error*/) { return false; }

protected:
    ~Host() = default;
};

// A source of events besides timers and mail.
class Poller {
public:
    // Whether some coroutine can be woken by it.
    virtual bool busy() = 0;
    // Once for each round of the run queue, while busy. Must not block.
    virtual void peek() = 0;
    // Sleeps until an event, mail, a signal or the deadline.
    virtual Mailbox::Woken sleep(Nanoseconds deadline) = 0;

protected:
    ~Poller() = default;
};

// Timers, parcels and pollers run between coroutines, where they may wake, settle, cancel and spawn, but not wait.
class Scheduler {
public:
    Scheduler();

    void enqueue(Coroutine& coroutine) {
        coroutine.phase = Coroutine::Phase::queued;
        coroutine.next_ready = nullptr;
        *ready_end_ = &coroutine;
        before_last_ = std::exchange(ready_end_, &coroutine.next_ready);
        ready_count++;
    }
    void enqueue_first(Coroutine& coroutine);
    // Moves it to the head of the queue if it is there; a coroutine not yet launched will start there.
    void promote(Coroutine& coroutine);

    // Takes the next coroutine to run, sleeping until there is one.
    Coroutine& next() {
        if (left_in_round_ == 0) start_round();
        left_in_round_--;
        ready_count--;
        Coroutine& coroutine = *ready_;
        ready_ = coroutine.next_ready;
        before_last_ = &ready_;
        if (!ready_) ready_end_ = &ready_;
        return coroutine;
    }

    // Where this is false, implicit waits block the thread and explicit ones throw.
    bool can_switch() const {
        return no_switch == 0 && EG(delayed_oom).state == ZEND_OOM_STATE_NONE && !state.pinned() &&
               zend_fiber_switch_blocking == 0;
    }
    void refuse_switch();
    // Whether a blocking call would hold nobody up.
    bool alone() const { return live == 1 && timers.empty() && !host; }

    // An exception that nobody handles: cancels everything, and is reported as uncaught once that has unwound.
    void fail(Value error);
    // A coroutine has called exit().
    void exit();
    // Cancels every coroutine. Those that still run after a grace period are unwound without their `finally` blocks.
    void shut_down(Value reason);
    // Nothing can run or wake. Cancels the waiting coroutines and fails with DeadlockError.
    void break_deadlock();
    // In the main coroutine: waits until it is the only one.
    void drain();
    // Takes over the exception that fail() has kept; undefined if there is none.
    Value take_failure() { return std::move(failure_); }
    bool exited() const { return exited_; }
    bool shutting_down() const { return shutting_down_; }

    // Every unfinished coroutine, oldest first.
    std::vector<Coroutine*> coroutines();

    void end(Ending after);
    void note_abnormal_end() { abnormal_ = true; }
    void abandon_coroutines();
    void release_objects();

    Coroutine* current = nullptr;
    // The code on the thread's own stack.
    Ref<Coroutine> main;
    Ref<Scope> global_scope;
    List<Scope> root_scopes;
    DeadlineHeap timers;
    const Ref<Mailbox> mailbox = make_shared<Mailbox>();
    Host* host = nullptr;
    Poller* poller = nullptr;
    // Whether a signal could wake some coroutine. Null until signal() is used.
    bool (*awaits_signal)() = nullptr;
    EngineState state;
    RoughClock rough_clock;
    SpareBlocks spare_waits;

    // Raise it around code that must not be suspended.
    uint32_t no_switch = 0;
    // Makes cancel() on the running coroutine throw at its next wait, which cancelling oneself does not.
    bool cancelling_from_outside = false;
    bool cheap_parking = false;
    size_t live = 0;
    size_t ready_count = 0;
    uint64_t last_id = 0;
    // Finished coroutines whose exception waits for await() or the handle's destruction.
    List<Coroutine> unseen_failures;
    Wait* draining = nullptr;
    // The main coroutine's sleep() or the like, which a signal cuts short.
    Wait* signal_sleeper = nullptr;

    // The coroutine that is collecting cycles, and those that may still be running a file for require_once.
    Coroutine* collector = nullptr;
    struct Inclusion {
        Coroutine* includer;
        uint64_t last_id_before;
    };
    std::map<std::string, Inclusion, std::less<>> inclusions;

    // The runners' own.
    Runner* runner = nullptr;
    Runner* idle_runners = nullptr;
    size_t runner_count = 0;
    size_t idle_runner_count = 0;
    zend_vm_stack spare_pages = nullptr;
    uint32_t roomy_pages = 0;
    bool bailing_out = false;
    // Under each coroutine's frames, so that an exception stops there.
    zend_execute_data bottom_frame{};

private:
    friend void hostile::reorder(Scheduler& s);

    class Grace final : public Timer {
        void expire() override;
    };

    void start_round() {
        if (!ready_ || mailbox->has_mail() || poller || (!timers.empty() && has_passed(timers.earliest()))) poll();
        left_in_round_ = ready_count;
        hostile::reorder(*this);
    }
    void poll();
    void collect_events();
    void sleep();
    void adopt_main();
    void finish_main();
    void report_failure();

    Coroutine* ready_ = nullptr;
    Coroutine** ready_end_ = &ready_;
    Coroutine** before_last_ = &ready_;
    size_t left_in_round_ = 0;
    Value failure_;
    Grace grace_;
    bool shutting_down_ = false;
    bool out_of_grace_ = false;
    bool exited_ = false;
    bool deadlocked_ = false;
    bool abnormal_ = false;
    bool cleared_after_bailout_ = false;
};

// Null until the request first needs one.
inline constinit thread_local Scheduler* active_scheduler = nullptr;
// The last stage of the request's end that has been reached.
inline constinit thread_local Ending ending = Ending::not_yet;

Scheduler& start_scheduler();

inline Scheduler& scheduler() { return EXPECTED(active_scheduler != nullptr) ? *active_scheduler : start_scheduler(); }
inline Coroutine& current_coroutine() { return *scheduler().current; }
inline Scope& current_scope() {
    Scheduler& s = scheduler();
    return s.current->scope ? *s.current->scope : *s.global_scope;
}

// Safe in destructors, which may outlive the scheduler.
inline void disarm(Timer& timer) {
    if (timer.armed()) active_scheduler->timers.disarm(timer);
}

// Calls each of a list of handlers. Returns what they threw, as one exception; undefined if none did.
Value call_each(Value handlers, zval argument);

}  // namespace weft
