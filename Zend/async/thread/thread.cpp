#include "Zend/async/thread/thread.h"

#include <memory>

#include "Zend/async/insured.h"
#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/thread/child.h"

namespace weft {
namespace {

using Kind = Outcome::Kind;

class SpawnedThread final : public Child {
public:
    ~SpawnedThread() override {
        task.discard();
        bootloader.discard();
    }

    // Any thread. The first reason stays.
    void cancel(const char* reason) {
        if (cancel_claimed_.exchange(true)) return;
        reason_ = reason;
        cancelled_.store(true);
        poke(true);
    }
    void abort() override { cancel("The script is ending"); }

    Origin origin;
    Message task;
    Message bootloader;
    Errand* errand = nullptr;

private:
    void run() override { run_request(origin); }
    void serve() override;
    void attend() override;
    void conclude() override;
    bool take_uncaught(const Value& error) override;

    void run_task();
    void take_error(Kind kind);

    Outcome outcome_;
    std::string reason_;
    std::atomic<bool> cancel_claimed_{false};
    std::atomic<bool> cancelled_{false};
    bool cancellation_thrown_ = false;
};

void SpawnedThread::serve() {
    if (cancelled_.load()) {
        outcome_ = {Kind::cancelled, reason_};
        return;
    }
    run_task();
    bail_out_if_out_of_memory();
    // Too late to stop the task; it would only hit a shutdown function.
    scheduler().main->take_cancellation_even_if_protected();
}

void SpawnedThread::run_task() {
    if (bootloader) {
        set_bootloading(true);
        Value closure;
        bootloader.unpack(closure.get());
        if (!run_bootloader(std::move(closure))) return take_error(Kind::thrown);
    }
    Value closure;
    if (!task.unpack(closure.get())) return take_error(Kind::refused);
    Value result = call(closure);
    if (EG(exception)) return take_error(Kind::thrown);
    outcome_ = Outcome::returned(Message::pack(result.get(), {.name = "$result"}));
    if (EG(exception)) return take_error(Kind::refused);
    result.reset();
    closure.reset();
    if (EG(exception)) take_error(Kind::thrown);
}

void SpawnedThread::take_error(Kind kind) {
    bail_out_if_out_of_memory();
    Scheduler& s = scheduler();
    {
        Value error = catch_failure();
        s.note_abnormal_end();
        if (is_exit(error.object())) {
            fault_ = exit_fault();
        } else if (is_cancellation(error) && cancellation_thrown_) {
            outcome_ = {Kind::cancelled, reason_};
        } else {
            outcome_ = Outcome::thrown(error, kind);
        }
    }
    if (Value from_destructor = catch_error()) s.fail(std::move(from_destructor));
}

// An exception that ends the thread from one of its coroutines is the thread's, like one from its closure.
bool SpawnedThread::take_uncaught(const Value& error) {
    if (outcome_.alarming() || !Z_ISUNDEF(EG(user_exception_handler))) return false;
    outcome_ = Outcome::thrown(error);
    return true;
}

void SpawnedThread::attend() {
    if (cancelled_.load() && !std::exchange(cancellation_thrown_, true)) cancel_everything(reason_.c_str());
}

void SpawnedThread::conclude() {
    if (forced()) {
        outcome_ = {Kind::cancelled, "The thread was stopped by force"};
    } else if (!outcome_.alarming() && (!fault_.empty() || !outcome_)) {
        outcome_ = {Kind::crashed, "The thread " + fault_};
    }
    // Unread messages may hold a FutureState, whose future must fail now.
    task.discard();
    bootloader.discard();
    origin = {};
    errand->outcome = std::move(outcome_);
    errand->send_home();
}

class ThreadErrand final : public Answering<Errand> {
public:
    void cancel(const char* reason) override { thread->cancel(reason); }

    Ref<SpawnedThread> thread = make_shared<SpawnedThread>();
};

}  // namespace

Ref<Thread> Thread::spawn(const zval* task, bool inherit, const zval* bootloader) {
    if (!check_request_open()) return {};
    this_member();
    Ref<Thread> handle = create<Thread>();
    const Insured errand(std::make_unique<ThreadErrand>());
    SpawnedThread& thread = *errand->thread;
    thread.origin = Origin::capture(inherit);
    thread.errand = errand.get().get();
    if (bootloader) thread.bootloader = Message::pack(bootloader, {.name = "$bootloader"});
    if (!EG(exception)) thread.task = Message::pack(task, {.name = "$task"});
    if (EG(exception) || !thread.start(async_exception_class)) {
        if (thread.task) thread.task.take_back();
        if (thread.bootloader) thread.bootloader.take_back();
        return {};
    }
    handle->number_ = thread.profile.number;
    errand->address_to(*handle);
    errand.get().release()->depart();
    return handle;
}

void Thread::cancel(Value reason) {
    if (!errand() || reason_) return;
    reason_ = cancellation_or(std::move(reason), "Thread cancelled");
    errand()->cancel(message_of(reason_));
}

void Thread::load_outcome() {
    if (was_cancelled() && reason_) return replace_outcome(State::failed, reason_);
    Answered::load_outcome();
}

void Thread::finally(Value handler) {
    if (settled()) return void(call(handler, {borrowed()}));
    if (!finally_handlers_) {
        retain();
        if (in_thread) stay_for_the_end();
    }
    append(finally_handlers_, std::move(handler));
}

// Only the main thread waits for its threads by itself.
void Thread::stay_for_the_end() {
    spawn_duty([thread = Ref<Thread>(this)] {
        zval ignored;
        if (!thread->settled())
            wait_here(new Waiter(thread->staying_, "a thread that has a finally handler"), &ignored);
    });
}

void Thread::on_settled() {
    wake_all(staying_);
    if (!finally_handlers_) return;
    spawn_duty([thread = Ref<Thread>::adopt(this), handlers = std::move(finally_handlers_)]() mutable {
        if (Value error = call_each(std::move(handlers), thread->borrowed())) throw_error(std::move(error));
    });
}

}  // namespace weft
