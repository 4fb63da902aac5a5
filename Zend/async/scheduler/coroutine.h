#pragma once

#include <optional>

#include "Zend/async/core/clock.h"
#include "Zend/async/scheduler/completable.h"
#include "Zend/async/scheduler/location.h"

namespace weft {

class Scope;
class Wait;
struct ParkedStack;
struct SavedState;

// A place in a scope's list of coroutines, and afterwards in the list of unseen failures.
class Membership : public Link {};

// Something that a coroutine has for as long as it lives, such as a pooled connection.
class Belonging : public Link {
public:
    explicit Belonging(const void* identity) : subject(identity) {}
    // Runs in the coroutine as it ends, off its list. It may wait, and an exception may be pending.
    // A fatal error skips it.
    virtual void let_go() = 0;

    // What its maker finds it by.
    const void* const subject;

protected:
    ~Belonging() = default;
};

// A line of execution. The scheduler holds a reference from launch() until it ends.
// The inline members are in life_cycle.h.
class Coroutine : public Completable, public Membership {
public:
    enum class Phase : uint8_t { created, queued, running, waiting, finished };

    ~Coroutine() override;
    void destruct() override;
    void trace(Tracer& tracer) override;
    void observe() override;
    std::string describe() override;

    // Takes what it inherits from the running coroutine, for one that will be launched later, by another.
    inline void prepare();
    // Joins the scope, even a closed one, and the tail of the run queue. With `first`, its head.
    inline void launch(Scope& scope, bool first = false);

    // Throws the reason at the present wait, or else at the next. An unstarted coroutine skips its body.
    void cancel(Value reason) override;
    // Ends the present wait with an exception even inside protect().
    void force(Value error);

    // Takes the cancellation that the next wait would throw; undefined if there is none, or it is deferred.
    Value take_cancellation() { return cancellation_due() ? std::move(cancellation_) : Value(); }
    Value take_cancellation_even_if_protected() { return std::move(cancellation_); }
    bool cancellation_due() const { return cancellation_ && protection == 0 && !cancelled_itself_; }
    // For a coroutine that goes on to unrelated work.
    void forget_cancellation() {
        cancellation_.reset();
        displaced.reset();
        cancellation_requested_ = cancelled_itself_ = false;
    }
    bool cancellation_requested() const { return cancellation_requested_; }

    // Calls the handler with this coroutine when it ends, or now if it has.
    void finally(Value handler);
    bool has_finally_handlers() const { return static_cast<bool>(finally_handlers_); }

    // The coroutine's code, run once on its own VM stack. It leaves a result in result_slot(), an exception,
    // or in frames.base a frame for the VM to run. The main coroutine has none.
    virtual void run() {}
    // Drops what run() would have used. Also called when the body is skipped.
    virtual void forget_body() {}
    // Runs in the coroutine once its body has returned, thrown or been skipped.
    void finish();
    // The same, if that takes no PHP code. Otherwise it returns false, and leaves the rest to finish().
    inline bool finish_plainly();
    // Ends it without running anything more, after a fatal error.
    void abandon();

    zval* result_slot() { return outcome_.get(); }

    Phase phase = Phase::created;
    bool started = false;
    // It outlived its scope's disposal, and no longer counts for awaitCompletion().
    bool zombie = false;
    bool high_priority = false;
    bool has_included = false;
    // The depth of protect() calls.
    uint32_t protection = 0;
    // For trace_to_base().
    uint32_t traces_to_skip = 0;
    uint64_t id = 0;
    uint64_t spawner_id = 0;
    // Null before launch() and after the end.
    Scope* scope = nullptr;
    // Null while running or yielding.
    Wait* wait = nullptr;
    Location spawned_at;
    Value context;
    List<Belonging> belongings;
    // The last exception that a cancellation took the place of.
    Value displaced;

    // The rest is the scheduler's.
    struct Frames {
        zend_vm_stack page = nullptr;
        zval* top = nullptr;
        zend_execute_data* innermost = nullptr;
        // The frame that the scheduler entered itself, if parking may drop the C stack down to it.
        zend_execute_data* base = nullptr;
        size_t page_size = 0;
    } frames;
    // Set while it is parked with a C stack.
    ParkedStack* stack_handle = nullptr;
    Coroutine* next_ready = nullptr;
    // Engine state that differs from the default, while it is not running.
    SavedState* saved_state = nullptr;
    // Kept apart from the rest, because waits under `@` are common.
    std::optional<int> error_reporting;

protected:
    // An exception that ended it, with nobody awaiting it. The default hands it to the scope.
    virtual void unawaited_failure();

private:
    void settle_from_body();
    void run_finally_handlers();
    inline void leave_scope();
    void forget_inclusions();
    void let_belongings_go() {
        while (Belonging* belonging = belongings.pop()) belonging->let_go();
    }

    Value cancellation_;
    Value finally_handlers_;
    bool cancellation_requested_ = false;
    bool cancelled_itself_ = false;
    bool prepared_ = false;
};

}  // namespace weft
