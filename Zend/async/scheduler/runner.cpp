#include "Zend/async/scheduler/runner.h"

#include "Zend/async/core/stack_pool.h"
#include "Zend/async/scheduler/c_frame_state.h"
#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/stack_switch.h"
#include "Zend/async/scheduler/vm_frames.h"
#include "Zend/async/scheduler/wait.h"

extern "C" {
#include "Zend/zend_observer.h"
}

__thread bool weft_vm_switched = false;

namespace weft {

// It lives at the top of its own stack.
struct Runner {
    // Stands for this stack when a Fiber is started on it.
    zend_fiber_context context{};
    StackPool::Stack stack;
    ParkedStack unstarted;
    ParkedStack* handle = &unstarted;
    Runner* next_idle = nullptr;
    Coroutine* first_turn = nullptr;
    // The engine's record of a stack, which it fills in under AddressSanitizer.
    void* fiber_stack[8]{};
};

namespace {

using Phase = Coroutine::Phase;

thread_local StackPool stacks;

[[gnu::always_inline]] inline void leave(Scheduler& s, Coroutine& coroutine) {
    save_frames(coroutine);
    if (UNEXPECTED(s.state.touched())) s.state.put_aside(coroutine);
}

[[gnu::always_inline]] inline void mark_running(Scheduler& s, Coroutine& coroutine) {
    coroutine.phase = Phase::running;
    s.state.bring_back(coroutine);
}

// Moves to another C stack. Returns when something moves back to the handle left in `slot`.
// Every return after that is mispredicted, so this and its callers are inlined into one frame.
[[gnu::always_inline]] inline void jump(Scheduler& s, ParkedStack* to, ParkedStack** slot) {
    zend_fiber_context* const context = EG(current_fiber_context);
    zend_fiber* const fiber = EG(active_fiber);
    JMP_BUF* const bailout = EG(bailout);
    void* const stack_base = EG(stack_base);
    void* const stack_limit = EG(stack_limit);
    const uint32_t trace = EG(jit_trace_num);

    ParkedStack here;
    *slot = &here;
    switch_stacks(here, *to);

    if (UNEXPECTED(!s.cheap_parking)) zend_observer_fiber_switch_notify(EG(current_fiber_context), context);
    EG(current_fiber_context) = context;
    EG(active_fiber) = fiber;
    EG(bailout) = bailout;
    EG(stack_base) = stack_base;
    EG(stack_limit) = stack_limit;
    EG(jit_trace_num) = trace;
}

void throw_if_cancelled(Coroutine& coroutine) {
    if (UNEXPECTED(coroutine.cancellation_due())) throw_error(coroutine.take_cancellation());
}

[[gnu::noinline]] void finish_and_tidy(Scheduler& s, Coroutine& coroutine) {
    coroutine.finish();
    if (!s.state.touched()) return;
    s.state.put_aside(coroutine);
    s.no_switch++;
    discard_state(coroutine);
    s.no_switch--;
}

[[gnu::always_inline]] inline void retire(Scheduler& s, Coroutine& coroutine) {
    coroutine.forget_body();
    if (UNEXPECTED(EG(delayed_oom).state != ZEND_OOM_STATE_NONE)) {
        zend_handle_delayed_oom();
        zend_bailout();
    }
    if (UNEXPECTED(!coroutine.finish_plainly())) finish_and_tidy(s, coroutine);
    close_frames(s);
    coroutine.frames.innermost = nullptr;
    // With no array or object in it, it is in no cycle, and the collector need not hear of it.
    if (coroutine.holders() > 1 && !Z_COLLECTABLE_P(coroutine.result_slot()) && !EG(exception)) {
        GC_DELREF(coroutine.php());
        return;
    }
    enter_interlude(s);
    coroutine.release();
    if (UNEXPECTED(EG(exception))) s.fail(catch_error());
    s.no_switch--;
}

// Each of these returns the frame in which the VM goes on, or null if the coroutine's turn is over.
[[gnu::always_inline]] inline zend_execute_data* start(Scheduler& s, Coroutine& coroutine) {
    open_frames(s, coroutine);
    mark_running(s, coroutine);
    if (EXPECTED(!coroutine.cancellation_due())) {
        coroutine.started = true;
        coroutine.run();
        if (coroutine.frames.base) return coroutine.frames.base;
    }
    retire(s, coroutine);
    return nullptr;
}

// For a coroutine that left no C frames: ends the call in which it parked.
[[gnu::always_inline]] inline zend_execute_data* resume(Scheduler& s, Coroutine& coroutine) {
    load_frames(s, coroutine);
    mark_running(s, coroutine);
    zend_execute_data* call = coroutine.frames.innermost;
    const zend_op* opline = call->prev_execute_data->opline;
    zval unused;
    ZVAL_NULL(&unused);
    if (Wait* wait = coroutine.wait; EXPECTED(wait)) {
        zval* result =
            opline->result_type == IS_UNUSED ? &unused : ZEND_CALL_VAR(call->prev_execute_data, opline->result.var);
        while (!wait->conclude(result)) {
            if (!wait->pending()) continue;
            coroutine.phase = Phase::waiting;
            leave(s, coroutine);
            return nullptr;
        }
    } else {
        throw_if_cancelled(coroutine);
    }
    return complete_call(call, &unused);
}

// Gives this runner up to a coroutine that has a stack of its own. Returns the coroutine that next needs it.
[[gnu::always_inline]] inline Coroutine& stand_by(Scheduler& s, Coroutine& coroutine) {
    Runner& runner = *s.runner;
    runner.next_idle = std::exchange(s.idle_runners, &runner);
    s.idle_runner_count++;
    jump(s, std::exchange(coroutine.stack_handle, nullptr), &runner.handle);
    return *runner.first_turn;
}

// Gives out turns, from this coroutine's on, until one has PHP code to go on with. Returns its frame.
[[gnu::always_inline]] inline zend_execute_data* next_frame(Scheduler& s, Coroutine* coroutine) {
    for (;; coroutine = &s.next()) {
        if (coroutine->stack_handle) coroutine = &stand_by(s, *coroutine);
        if (zend_execute_data* frame = coroutine->started ? resume(s, *coroutine) : start(s, *coroutine)) return frame;
    }
}

[[noreturn, gnu::noinline]] void take_turns(Scheduler& s) {
    for (Coroutine* first = s.runner->first_turn;; first = &s.next()) {
        // The VM returns when a coroutine ends, which need not be the one that it was entered for.
        zend_execute_ex(next_frame(s, first));
        leave_base_frame(*s.current);
        retire(s, *s.current);
    }
}

// Parks the running coroutine, which is already queued or waiting. When the built-in function returns to the VM,
// that goes on with another.
[[gnu::always_inline]] inline void hand_over_vm(Scheduler& s) {
    leave(s, *s.current);
    next_frame(s, &s.next());
    weft_vm_switched = true;
}

// Observers take a runner for a Fiber, which is new at its first switch and is started from some file.
void show_first_switch(zend_fiber_context& context) {
    zend_string* file = std::exchange(EG(filename_override), ZSTR_KNOWN(ZEND_STR_UNKNOWN_CAPITALIZED));
    const zend_long line = std::exchange(EG(lineno_override), 0);
    context.status = ZEND_FIBER_STATUS_INIT;
    zend_observer_fiber_switch_notify(EG(current_fiber_context), &context);
    context.status = ZEND_FIBER_STATUS_RUNNING;
    EG(filename_override) = file;
    EG(lineno_override) = line;
}

void enter_runner(Arrival arrival) {
    arrive(arrival, nullptr);
    Scheduler& s = *active_scheduler;
    Runner& runner = *s.runner;
    if (!s.cheap_parking) show_first_switch(runner.context);
    EG(current_fiber_context) = &runner.context;
    EG(active_fiber) = nullptr;
    EG(jit_trace_num) = 0;
    EG(stack_base) = &runner;
    EG(stack_limit) = runner.stack.data() + EG(reserved_stack_size);
    zend_first_try { take_turns(s); }
    zend_end_try();

    // A fatal error ends the request, which only the thread's own stack can do.
    s.bailing_out = true;
    jump(s, std::exchange(s.main->stack_handle, nullptr), &runner.handle);
}

bool add_runner(Scheduler& s) {
    StackPool::Stack stack = stacks.take();
    if (stack.empty()) return false;
    // Stacks a power of two apart would all compete for the same cache sets.
    size_t offset = ZEND_MM_ALIGNED_SIZE_EX(sizeof(Runner), cache_line) + s.runner_count++ % 32 * cache_line;
    auto* runner = new (stack.data() + stack.size() - offset) Runner;
    runner->stack = stack;
    runner->unstarted.prepare(stack.first(stack.size() - offset), enter_runner);
    runner->context.stack = reinterpret_cast<zend_fiber_stack*>(runner->fiber_stack);
    runner->context.status = ZEND_FIBER_STATUS_RUNNING;
    if (!s.cheap_parking) zend_observer_fiber_init_notify(&runner->context);
    runner->next_idle = std::exchange(s.idle_runners, runner);
    s.idle_runner_count++;
    return true;
}

// Makes sure that others have a stack to run on. Throws if the system has none.
bool reserve_runner(Scheduler& s) {
    if (EXPECTED(s.idle_runners) || add_runner(s)) return true;
    const char* message = "Cannot wait: the system has no memory for another stack";
    // The engine's own waits, for the end of the script or for a task, could only try again for ever.
    if (s.current == s.main.get() && EG(current_execute_data) == &s.bottom_frame) {
        zend_error_noreturn(E_ERROR, "%s", message);
    }
    zend_throw_exception(async_exception_class, message, 0);
    return false;
}

// The stack on which the coroutine takes its turn: its own, or an idle runner's.
ParkedStack* stack_for(Scheduler& s, Coroutine& coroutine) {
    if (coroutine.stack_handle) return std::exchange(coroutine.stack_handle, nullptr);
    s.runner = std::exchange(s.idle_runners, s.idle_runners->next_idle);
    s.idle_runner_count--;
    s.runner->first_turn = &coroutine;
    return s.runner->handle;
}

// Runs other coroutines until the current one, which is already queued or waiting, has its turn again.
[[gnu::always_inline]] inline void switch_away(Scheduler& s) {
    Coroutine& coroutine = *s.current;
    const int error_number = errno;
    CFrameState* c_frames = UNEXPECTED(CFrameState::in_use(s)) ? new CFrameState(s) : nullptr;
    leave(s, coroutine);
    Coroutine& next = s.next();
    if (&next != &coroutine) {
        Runner* const own = s.runner;
        jump(s, stack_for(s, next), &coroutine.stack_handle);
        s.runner = own;
    }
    load_frames(s, coroutine);
    mark_running(s, coroutine);
    if (UNEXPECTED(c_frames)) delete c_frames;
    if (UNEXPECTED(s.bailing_out)) {
        s.bailing_out = false;
        s.abandon_coroutines();
        zend_bailout();
    }
    errno = error_number;
}

// Returns whether the coroutine may yield; throws if not.
bool may_yield(Scheduler& s) {
    if (s.current->cancellation_due()) {
        throw_if_cancelled(*s.current);
        return false;
    }
    if (EXPECTED(s.can_switch())) return true;
    s.refuse_switch();
    return false;
}

}  // namespace

bool trace_to_base(Coroutine& coroutine, zend_execute_data* frame) {
    // Marks the frames of which that is known. Only JIT has another use for the bit, and with JIT nobody asks.
    constexpr uint32_t leads_to_base = ZEND_CALL_JIT_RESERVED;
    if (ZEND_CALL_INFO(frame) & leads_to_base) return true;
    if (coroutine.traces_to_skip != 0) {
        coroutine.traces_to_skip--;
        return false;
    }
    zend_execute_data* end = frame;
    uint32_t depth = 0;
    for (; !(ZEND_CALL_INFO(end) & (ZEND_CALL_TOP | leads_to_base)); end = end->prev_execute_data) depth++;
    if ((ZEND_CALL_INFO(end) & ZEND_CALL_TOP) && end != coroutine.frames.base) {
        // The next few waits are probably under the same callback.
        constexpr uint32_t frames_per_wait = 4;
        coroutine.traces_to_skip = depth / frames_per_wait;
        return false;
    }
    for (; frame != end; frame = frame->prev_execute_data) ZEND_ADD_CALL_FLAG(frame, leads_to_base);
    return true;
}

bool can_park(Scheduler& s) { return s.can_switch() && (s.idle_runners || add_runner(s)); }

[[gnu::noinline]] void park_with_stack(Scheduler& s, Wait& wait, zval* result) {
    do {
        if (!wait.pending()) continue;
        if (reserve_runner(s)) {
            s.current->phase = Phase::waiting;
            switch_away(s);
        } else {
            wait.interrupt(Wait::Outcome::cancelled);
        }
    } while (!wait.conclude(result));
}

void wait_here(Wait* wait, zval* result, Limits limits) {
    wait->limit(limits);
    wait->begin();
    park_with_stack(*active_scheduler, *wait, result);
}

void wait_and_return(Wait* wait, zend_execute_data* call, zval* return_value) {
    wait->begin();
    Scheduler& s = *active_scheduler;
    if (!wait->pending() || !can_drop_stack(s, call)) return park_with_stack(s, *wait, return_value);
    s.current->phase = Phase::waiting;
    hand_over_vm(s);
}

void yield_here() {
    Scheduler& s = scheduler();
    if (!may_yield(s) || !reserve_runner(s)) return;
    s.enqueue(*s.current);
    switch_away(s);
    throw_if_cancelled(*s.current);
}

void yield_and_return(zend_execute_data* call) {
    Scheduler& s = scheduler();
    if (!can_drop_stack(s, call)) return yield_here();
    if (!may_yield(s)) return;
    s.enqueue(*s.current);
    hand_over_vm(s);
}

void fit_first_page(size_t frame_size) {
    constexpr size_t room_for_a_call = (ZEND_CALL_FRAME_SLOT + 2) * sizeof(zval);
    zend_vm_stack page =
        zend_vm_stack_new_page(ZEND_VM_STACK_HEADER_SLOTS * sizeof(zval) + frame_size + room_for_a_call, nullptr);
    efree(EG(vm_stack));
    use_page(page);
}

void enter_interlude(Scheduler& s) {
    load_frames(s, *s.main);
    EG(current_execute_data) = &s.bottom_frame;
    s.no_switch++;
}

void trim_runners(Scheduler& s) {
    s.rough_clock.refresh();
    constexpr size_t most_idle = 256;
    for (; s.idle_runner_count > most_idle; s.idle_runner_count--, s.runner_count--) {
        Runner* runner = std::exchange(s.idle_runners, s.idle_runners->next_idle);
        if (!s.cheap_parking) zend_observer_fiber_destroy_notify(&runner->context);
        runner->unstarted.discard();
        stacks.give_back(runner->stack);
    }
}

void retire_runners(Scheduler& s) {
    for (Runner* runner = s.idle_runners; runner; runner = runner->next_idle) {
        if (!s.cheap_parking) zend_observer_fiber_destroy_notify(&runner->context);
        runner->unstarted.discard();
    }
    while (s.spare_pages) efree(std::exchange(s.spare_pages, s.spare_pages->prev));
    if (s.runner_count != 0) stacks.reset();
}

}  // namespace weft
