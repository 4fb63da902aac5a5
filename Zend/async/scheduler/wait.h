#pragma once

// The one way to suspend a coroutine.
//
// A Wait's constructor puts it where its event will find it. The event, the token, the deadline and cancellation
// then race, and exactly one of them wins. A Wait lives on the heap, so its coroutine needs no C stack meanwhile.

#include <string>

#include "Zend/async/request_allocator.h"
#include "Zend/async/scheduler/scheduler.h"

namespace weft {

struct Limits {
    // Ends the wait with OperationCanceledException when it settles.
    Completable* token = nullptr;
    // Ends the wait with Wait::time_out().
    Nanoseconds deadline = never;
};

class Wait {
public:
    [[gnu::always_inline]] static void* operator new(size_t size) { return scheduler().spare_waits.take(size); }
    [[gnu::always_inline]] static void operator delete(void* memory, size_t size) {
        active_scheduler->spare_waits.give_back(memory, size);
    }

    enum class Outcome : uint8_t { pending, offered, committed, cancelled, token, deadline };

    Wait() : coroutine_(*active_scheduler->current) {}
    Wait(const Wait&) = delete;
    Wait& operator=(const Wait&) = delete;
    // Runs in the coroutine.
    virtual ~Wait() = default;

    // The event has come. Until the coroutine runs, a cancellation can still win, and then abandon() is called.
    void offer() { wake(Outcome::offered); }
    // The event has come and cannot be taken back. A later cancellation is kept for the next wait.
    void commit() {
        if (outcome_ == Outcome::offered) outcome_ = Outcome::committed;
        wake(Outcome::committed);
    }
    bool pending() const { return outcome_ == Outcome::pending; }

    // The stream that the coroutine is using is being closed. A wait for I/O then ends with an error.
    virtual void hang_up() {}

    // What it waits for, in reports.
    virtual std::string describe() = 0;
    Nanoseconds since() const { return since_; }
    Coroutine& coroutine() const { return coroutine_; }

    // The rest is the scheduler's.
    void interrupt(Outcome cause);
    void discard();
    void limit(Limits limits) {
        if (UNEXPECTED(limits.token || limits.deadline != never)) set_limits(limits);
    }
    void begin() {
        coroutine_.wait = this;
        since_ = active_scheduler->rough_clock.read();
        check_in();
    }
    bool interrupted() const { return outcome_ > Outcome::committed; }
    // In the woken coroutine. Deletes the wait and returns true, unless the coroutine must park again.
    [[gnu::always_inline]] bool conclude(zval* result) {
        // finish() may run PHP code that has waits of its own.
        coroutine_.wait = nullptr;
        if (UNEXPECTED(interrupted())) {
            throw_interruption(result);
        } else {
            outcome_ = Outcome::pending;
            if (UNEXPECTED(!finish(result))) {
                coroutine_.wait = this;
                check_in();
                return false;
            }
        }
        if (UNEXPECTED(limiter_)) drop_limiter();
        delete this;
        return true;
    }

protected:
    // After offer() or commit(), in the coroutine: sets the result or throws. It may run PHP code.
    // To wait on, get back in line and return false.
    virtual bool finish(zval* result) = 0;
    // Something else won: get out of line, and pass on whatever was offered. No PHP code.
    virtual void abandon() = 0;
    // In the coroutine, after abandon(), if the deadline won.
    virtual void time_out(zval* /*result*/) {}
    // In the coroutine, after abandon(), if the token won: adds what the caller would otherwise never see.
    virtual void explain(const Value& /*error*/) {}

private:
    class Limiter;

    void wake(Outcome outcome) {
        if (outcome_ != Outcome::pending) return;
        outcome_ = outcome;
        if (coroutine_.phase == Coroutine::Phase::waiting) active_scheduler->enqueue(coroutine_);
    }
    void check_in() {
        if (UNEXPECTED(coroutine_.cancellation_due() || limiter_ || !active_scheduler->can_switch())) check_obstacles();
    }
    void set_limits(Limits limits);
    void check_obstacles();
    void throw_interruption(zval* result);
    void drop_limiter();

    Coroutine& coroutine_;
    Limiter* limiter_ = nullptr;
    Nanoseconds since_ = 0;
    Outcome outcome_ = Outcome::pending;
};

// Takes over the wait, and returns when it is over. Afterwards look for a pending exception.
void wait_here(Wait* wait, zval* result, Limits limits = {});

// The same, as the last act of a PHP function. Where it can, it keeps no C stack and returns at once with
// another coroutine running, so the caller must do nothing more, not even run a destructor.
void wait_and_return(Wait* wait, zend_execute_data* call, zval* return_value);
inline void wait_and_return(Wait* wait, zend_execute_data* call, zval* return_value, Limits limits) {
    wait->limit(limits);
    wait_and_return(wait, call, return_value);
}

// Goes to the tail of the run queue.
void yield_here();
void yield_and_return(zend_execute_data* call);

// Throws OperationCanceledException for a settled token.
void throw_token(Completable& token);

// Waits in a list until it is told to go on. The simplest kind of wait.
class Waiter : public Wait, public Link {
public:
    // The text must outlive the wait.
    Waiter(List<Waiter>& line, const char* what) : what_(what) { line.push_back(*this); }
    std::string describe() override { return what_; }

protected:
    bool finish(zval* /*result*/) override { return true; }
    void abandon() override { unlink(); }

private:
    const char* what_;
};

inline void wake_all(List<Waiter>& line) {
    while (Waiter* waiter = line.pop()) waiter->offer();
}

}  // namespace weft
