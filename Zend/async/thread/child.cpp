#include "Zend/async/thread/child.h"

#include <csignal>
#include <cstring>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {
namespace {

void (*next_interrupt_function)(zend_execute_data*) = nullptr;

void on_interrupt(zend_execute_data* frame) {
    if (next_interrupt_function) next_interrupt_function(frame);
    if (in_thread && active_member && active_scheduler) static_cast<Child*>(active_member)->interrupted(frame);
}

// Before the JIT starts, since it builds the function's address into its code.
void hook_interrupts(int /*module_number*/) {
    next_interrupt_function = std::exchange(zend_interrupt_function, on_interrupt);
}

const Component component(Layer::thread, {.start_module = hook_interrupts});

void ask_for_interrupt() { zend_atomic_bool_store_ex(&EG(vm_interrupt), true); }

bool resumes_without_throwing(const Coroutine* coroutine) {
    return coroutine->phase == Coroutine::Phase::queued && coroutine->cancellation_due() && coroutine->wait &&
           !coroutine->wait->interrupted();
}

// Whether a finally block or a destructor is under way.
bool cleans_up(const zend_execute_data* frame) {
    for (; frame; frame = frame->prev_execute_data) {
        if (!frame->func || !ZEND_USER_CODE(frame->func->type)) continue;
        const zend_op_array& code = frame->func->op_array;
        const zend_function* destructor = code.scope ? code.scope->destructor : nullptr;
        if (destructor && destructor->type == ZEND_USER_FUNCTION && destructor->op_array.opcodes == code.opcodes) {
            return true;
        }
        const auto at = frame->opline - code.opcodes;
        for (const zend_try_catch_element& block : std::span(code.try_catch_array, code.last_try_catch)) {
            // The block's last instruction throws on the exception that was under way, which must not be displaced.
            if (block.finally_op != 0 && at >= block.finally_op && at <= block.finally_end) return true;
        }
    }
    return false;
}

// A cancellation lets a clean-up finish, unless it takes more jumps and calls than this.
constexpr uint32_t longest_clean_up = 10'000;
constinit thread_local uint32_t clean_up_steps = 0;

}  // namespace

Child::Child() { family_ = &this_member().family(); }

bool Child::start(zend_class_entry* failure) {
    retain();
    family_->admit(*this);
    const int error = start_job(*this);
    if (error == 0) return true;
    family_->dismiss(*this);
    release();
    zend_throw_exception_ex(failure, 0, "Cannot start a thread: %s", strerrordesc_np(error));
    return false;
}

void Child::finish() {
    conclude();
    family_->dismiss(*this);
    release();
    current_family = nullptr;
}

void Child::run_request(const Origin& origin) {
    current_family = family_.get();
    fault_.clear();
    if (start_thread_request(origin.settings, *family_)) {
        zend_try {
            enter_request(origin);
            serve();
        }
        zend_catch {
            note_fatal_error();
            if (fault_.empty()) fault_ = "was stopped";
            // A pool worker lends its main coroutine to each task's scope.
            if (active_scheduler) active_scheduler->main->scope = active_scheduler->global_scope.get();
        }
        zend_end_try();
    } else {
        note_fatal_error();
    }
    end_thread_request();
}

void Child::enter_request(const Origin& origin) {
    origin.inheritance.install();
    Scheduler& s = scheduler();
    mailbox_ = s.mailbox;
    attach();
    EG(current_execute_data) = &s.bottom_frame;
    *address_.lock() = {&EG(vm_interrupt), mailbox_.get(), pthread_self()};
    if (forced()) zend_bailout();
}

void Child::note_fatal_error() {
    if (!fault_.empty() || !PG(last_error_message) || !(PG(last_error_type) & E_FATAL_ERRORS)) return;
    fault_ = std::string("ended with a fatal error: ") + ZSTR_VAL(PG(last_error_message)) + " in " +
             ZSTR_VAL(PG(last_error_file)) + " on line " + std::to_string(PG(last_error_lineno));
}

std::string Child::exit_fault() { return "called exit() with status " + std::to_string(EG(exit_status)); }

void Child::aborting() { cancel_errands("The thread that started it has ended"); }

void Child::end_request() {
    *address_.lock() = {};
    note_fatal_error();
    if (fault_.empty() && active_scheduler->exited()) fault_ = exit_fault();
    Member::end_request();
}

void Child::bail_out_if_out_of_memory() {
    if (!ZEND_HAS_OOM()) return;
    zend_handle_delayed_oom();
    zend_clear_exception();
    zend_bailout();
}

bool Child::run_bootloader(Value bootloader) {
    if (bootloader) call(bootloader);
    bootloader.reset();
    set_bootloading(false);
    bail_out_if_out_of_memory();
    return !EG(exception);
}

void Child::poke(bool urgent) {
    asked_.store(true);
    // The lock keeps the thread's request from ending meanwhile.
    auto address = address_.lock();
    if (!address->mailbox) return;
    if (urgent) zend_atomic_bool_store(address->interrupt, true);
    if (!posted_.exchange(true)) address->mailbox->post(*this);
}

void Child::force() {
    forced_.store(true);
    poke(true);
    // The engine ignores this signal unless its own timer sent it, but it cuts a blocking system call short.
    auto address = address_.lock();
    if (address->mailbox) pthread_kill(address->thread, SIGRTMIN);
}

void Child::deliver() {
    posted_.store(false);
    attend_if_asked();
}

void Child::discard() { posted_.store(false); }

void Child::attend_if_asked() {
    if (!asked_.exchange(false)) return;
    profile.answer_if_asked();
    attend();
}

void Child::interrupted(zend_execute_data* frame) {
    if (ending == Ending::over) return;
    if (forced()) {
        zend_objects_store_mark_destructed(&EG(objects_store));
        zend_bailout();
    }
    attend_if_asked();
    Scheduler& s = *active_scheduler;
    if (chasing_) {
        chasing_ = std::ranges::any_of(s.coroutines(), resumes_without_throwing);
        if (chasing_) ask_for_interrupt();
    }
    if (!s.current->cancellation_due()) return;
    if (EG(exception) || !frame || !frame->func || !ZEND_USER_CODE(frame->func->type)) return ask_for_interrupt();
    if (clean_up_steps++ < longest_clean_up && cleans_up(frame)) return ask_for_interrupt();
    throw_error(s.current->take_cancellation());
}

void Child::cancel_coroutine(Coroutine& coroutine, const Value& reason) {
    Scheduler& s = *active_scheduler;
    clean_up_steps = 0;
    s.cancelling_from_outside = true;
    coroutine.cancel(reason);
    s.cancelling_from_outside = false;
    chasing_ |= resumes_without_throwing(&coroutine);
    if (chasing_) ask_for_interrupt();
}

void Child::cancel_everything(const char* reason) {
    const Value error = make_error(async_cancellation_class, "%s", reason);
    for (Coroutine* coroutine : active_scheduler->coroutines()) cancel_coroutine(*coroutine, error);
    cancel_errands(reason);
}

}  // namespace weft
