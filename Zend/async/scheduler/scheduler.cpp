// Starting and stopping a request's scheduler.

#include "Zend/async/scheduler/scheduler.h"

#include "Zend/async/component.h"
#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/scheduler/hooks.h"
#include "Zend/async/scheduler/runner.h"

extern "C" {
#include "Zend/zend_observer.h"
#include "ext/opcache/ZendAccelerator.h"
#include "ext/opcache/jit/zend_jit.h"
}

__thread bool weft_has_scheduler = false;

namespace weft {
namespace {

zend_function bottom_function = {ZEND_INTERNAL_FUNCTION};

// Compiled code and observers keep state of their own in C frames.
bool frames_are_all_in_the_vm() {
    return !ZEND_OBSERVER_ENABLED && zend_execute_ex == execute_ex && !zend_execute_internal &&
           !(jit_globals_id && JIT_G(enabled));
}

void destroy_scheduler() {
    Scheduler* s = active_scheduler;
    s->timers.clear();
    s->mailbox->close();
    retire_runners(*s);
    s->~Scheduler();
    efree(s);
    active_scheduler = nullptr;
    weft_has_scheduler = false;
}

void end_request() {
    if (!active_scheduler) return;
    active_scheduler->release_objects();
    destroy_scheduler();
}

// Code that ran while resources were closing may have started another. Its objects are gone already.
void after_request() {
    if (!active_scheduler) return;
    active_scheduler->main.leak();
    active_scheduler->global_scope.leak();
    destroy_scheduler();
}

const zend_ini_entry_def settings[] = {
    ZEND_INI_ENTRY("async.cheap_parking", "1", ZEND_INI_SYSTEM, nullptr)
        ZEND_INI_ENTRY("async.debug_deadlock", "1", ZEND_INI_ALL, nullptr){},
};

bool cheap_parking_allowed = true;

void start_module(int module_number) {
    zend_register_ini_entries_ex(settings, module_number, MODULE_PERSISTENT);
    cheap_parking_allowed = zend_ini_parse_bool(zend_ini_str(ZEND_STRL("async.cheap_parking"), false));
}

const Component component(Layer::scheduler, {.start_module = start_module,
                                             .start_request =
                                                 [] {
                                                     ending = Ending::not_yet;
                                                     weft_magic_calls = 0;
                                                 },
                                             .end_request = end_request,
                                             .after_request = after_request});

}  // namespace

Scheduler::Scheduler() {
    active_scheduler = this;
    weft_has_scheduler = true;
    bottom_frame.func = &bottom_function;
    cheap_parking = cheap_parking_allowed && frames_are_all_in_the_vm();
    no_switch = ending == Ending::over;
    global_scope = create<Scope>();
    global_scope->make_global();
    adopt_main();
}

Scheduler& start_scheduler() { return *new (emalloc(sizeof(Scheduler))) Scheduler; }

void Scheduler::adopt_main() {
    main = create<Coroutine>();
    main->id = ++last_id;
    main->started = true;
    main->phase = Coroutine::Phase::running;
    global_scope->admit(*main);
    current = main.get();
    live++;
}

void Scheduler::release_objects() {
    no_switch++;
    abandon_coroutines();
    failure_.reset();
    state.handlers.release();
    global_scope->dismiss(*main);
    main->scope = nullptr;
    main->context.reset();
    main->displaced.reset();
    global_scope->context.reset();
    main.reset();
    global_scope.reset();
}

void Scheduler::enqueue_first(Coroutine& coroutine) {
    coroutine.phase = Coroutine::Phase::queued;
    coroutine.next_ready = std::exchange(ready_, &coroutine);
    if (!coroutine.next_ready) ready_end_ = &coroutine.next_ready;
    ready_count++;
}

void Scheduler::promote(Coroutine& coroutine) {
    coroutine.high_priority = true;
    if (coroutine.phase != Coroutine::Phase::queued) return;
    // Nearly always it has just been spawned, and is the last.
    Coroutine** place = *before_last_ == &coroutine ? before_last_ : &ready_;
    while (*place != &coroutine) place = &(*place)->next_ready;
    *place = coroutine.next_ready;
    if (!*place) ready_end_ = place;
    before_last_ = &ready_;
    ready_count--;
    enqueue_first(coroutine);
}

void Scheduler::refuse_switch() {
    if (ZEND_HAS_OOM()) zend_handle_delayed_oom();
    if (EG(exception)) return;
    if (out_of_grace_) return zend_throw_unwind_exit();
    zend_throw_exception(async_exception_class, "Cannot wait here: coroutines cannot be switched in this context", 0);
}

std::vector<Coroutine*> Scheduler::coroutines() {
    std::vector<Coroutine*> all;
    for (Scope& root : root_scopes) {
        for (Scope* scope = &root; scope; scope = scope->next_under(root)) {
            for (Coroutine& member : scope->members()) all.push_back(&member);
        }
    }
    std::sort(all.begin(), all.end(), [](const Coroutine* a, const Coroutine* b) { return a->id < b->id; });
    return all;
}

Value call_each(Value handlers, zval argument) {
    Value errors;
    for (zval& handler : items_of(handlers)) {
        call(Value(&handler), {argument});
        Value error = catch_failure();
        if (!error) continue;
        if (is_exit(error.object())) {
            scheduler().exit();
            break;
        }
        if (!is_cancellation(error)) append(errors, std::move(error));
    }
    return errors ? combine_errors(errors) : Value();
}

}  // namespace weft
