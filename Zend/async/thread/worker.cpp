#include "Zend/async/thread/worker.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/displaced.h"

namespace weft {

using Kind = Outcome::Kind;

// Waits for a task, or until the worker has something else to think about.
class Worker::Idle final : public Turn {
public:
    Idle(Line& line, Worker& worker, std::optional<Task*>& task) : Turn(line), worker_(worker), task_(task) {}
    std::string describe() override { return "a task"; }

private:
    Attempt attempt() override {
        Pool& pool = *worker_.pool_;
        if (!worker_.retiring()) task_ = pool.queue.pop(pool.options.unlimited());
        return task_ ? Attempt::served : Attempt::refused;
    }
    void complete(zval* /*result*/, bool /*served*/) override {}

    Worker& worker_;
    std::optional<Task*>& task_;
};

void Worker::run() {
    // A worker that keeps dying as soon as it has booted would be replaced for ever, and serve nothing.
    constexpr int most_false_starts = 3;
    int false_starts = 0;
    for (bool again = true; again;) {
        life_ = {.generation = pool_->generation()};
        const Nanoseconds start = now();
        run_request(pool_->origin);
        const bool false_start = !fault_.empty() && life_.started == 0 && now() - start < 10 * second;
        false_starts = false_start ? false_starts + 1 : 0;
        if (false_starts == most_false_starts) life_.booted = false;
        if (!life_.booted && pool_->claim_failure()) {
            pool_->fail({Kind::crashed, (pool_->bootloader.message ? "The bootloader " : "A new worker ") + fault_});
        }
        fail_unfinished_tasks();
        const bool drained = pool_->queue.closed() && pool_->queue.size() == 0;
        const bool reloading = life_.generation != pool_->generation();
        again = life_.booted && pool_->state() != Pool::State::aborted && (reloading || !drained);
    }
}

void Worker::conclude() { pool_->departed(*this); }

void Worker::fail_unfinished_tasks() {
    while (Assignment* assignment = running_.pop()) {
        auto& task = static_cast<Task&>(*assignment);
        if (pool_->state() == Pool::State::aborted) {
            task.outcome = {Kind::cancelled, "The script is ending"};
        } else if (uncaught_) {
            task.outcome = uncaught_.copy();
        } else {
            task.outcome = {Kind::crashed, "The task " + (fault_.empty() ? "was stopped with its worker" : fault_)};
        }
        pool_->finish(task);
    }
    uncaught_ = {};
}

void Worker::serve() {
    if (!boot()) return;
    while (Task* task = next_task()) {
        running_.push_back(*task);
        life_.running++;
        life_.started++;
        task->nursery = &nurseries_.lend();
        task->assign_to(*this);
        pool_->options.coroutine ? launch(*task) : perform(*task);
    }
    while (life_.running != 0 && !life_.shutting_down) rest();
    if (life_.running == 0) callables_.clear();
    if (Value error = catch_error()) scheduler().fail(std::move(error));
    // The bootloader's coroutines may never end by themselves.
    if (scheduler().live > 1) cancel_everything("The worker is stopping");
    scheduler().main->forget_cancellation();
}

bool Worker::boot() {
    attend();
    if (pool_->bootloader.message && !life_.shutting_down) {
        set_bootloading(true);
        Value closure;
        pool_->bootloader.message.copy(closure.get());
        if (!run_bootloader(std::move(closure))) {
            fail_boot(catch_failure());
            return false;
        }
    }
    life_.booted = true;
    pool_->booted(*this, life_.generation);
    return true;
}

void Worker::fail_boot(const Value& error) {
    scheduler().note_abnormal_end();
    if (is_exit(error.object())) {
        fault_ = exit_fault();
    } else if (life_.shutting_down) {
        fault_ = "was cancelled";
    } else if (pool_->claim_failure()) {
        Outcome failure = Outcome::common_failure(error);
        GC_ADDREF(error.object());
        zend_exception_error(error.object(), E_ERROR);
        pool_->fail(std::move(failure));
    }
}

bool Worker::retiring() const {
    const uint64_t limit = pool_->options.max_tasks;
    return life_.worn_out || life_.shutting_down || life_.generation != pool_->generation() ||
           (limit != 0 && life_.started >= limit);
}

bool Worker::has_room() const {
    return pool_->options.unlimited() || life_.running < pool_->options.tasks_per_worker();
}

Task* Worker::next_task() {
    Scheduler& s = scheduler();
    Pool::Queue& queue = pool_->queue;
    for (;;) {
        if (s.live > 1 || s.mailbox->has_mail()) yield_here();
        tidy_up();
        if (retiring()) return nullptr;
        if (!has_room()) {
            rest();
            continue;
        }
        const bool closed = queue.closed();
        std::optional<Task*> task = pop_or_poll(queue, pool_->options.unlimited());
        if (!task && closed) return nullptr;
        if (!task) {
            zval ignored;
            wait_here(life_.resting = new Idle(line_.at(queue, *pool_), *this, task), &ignored);
            life_.resting = nullptr;
        }
        if (task) return *task;
    }
}

void Worker::rest() {
    List<Waiter> nobody;
    zval ignored;
    wait_here(life_.resting = new Waiter(nobody, "its tasks to end"), &ignored);
    life_.resting = nullptr;
    tidy_up();
}

// Between tasks, in the main coroutine.
void Worker::tidy_up() {
    bail_out_if_out_of_memory();
    Scheduler& s = scheduler();
    if (!callables_.empty()) {
        callables_.remove_if([](const KeptCallable& kept) { return kept.users == 0 && kept.source->finished.load(); });
    }
    if (Value error = catch_error()) s.fail(std::move(error));
    if (!holds_up_the_end()) return;
    life_.background_stopped = true;
    cancel_everything("The script is ending");
    s.main->forget_cancellation();
}

// A ticker that the bootloader started would keep the script from ever ending.
bool Worker::holds_up_the_end() const {
    Scheduler& s = *active_scheduler;
    if (s.live == 1 || life_.running != 0 || life_.background_stopped || !family().ending()) return false;
    return pool_->queue.size() == 0 && (s.ready_count != 0 || s.timers.keeps_alive() || (s.poller && s.poller->busy()));
}

// A coroutine may become a ticker at any time.
void Worker::going_idle() {
    if (life_.resting && holds_up_the_end()) life_.resting->offer();
}

void Worker::launch(Task& task) {
    spawn_job(*task.nursery, [this, &task] { perform(task); });
}

void Worker::perform(Task& task) {
    Scheduler& s = scheduler();
    Coroutine& coroutine = *s.current;
    Scope* const own_scope = std::exchange(coroutine.scope, task.nursery);
    task.coroutine = &coroutine;
    if (task.cancelled() || (pool_->options.coroutine && pool_->state() == Pool::State::cancelled)) {
        task.outcome = {Kind::cancelled, "Task cancelled"};
    } else {
        task.perform(*this);
    }
    bail_out_if_out_of_memory();
    take_outcome(task);
    end_item(task);
    coroutine.scope = own_scope;
    coroutine.forget_cancellation();
    task.coroutine = nullptr;
    // With no outcome it was stopped along with the worker, and is told why when that is known.
    if (task.outcome) finish(task);
}

void Worker::take_outcome(Task& task) {
    // Dropping an exception may throw another.
    while (Value error = catch_failure()) {
        const bool stopped = is_exit(error.object()) || is_cancellation(error);
        if (stopped && life_.shutting_down) continue;
        if (is_exit(error.object())) {
            task.outcome = {Kind::crashed, "The task " + exit_fault()};
            life_.worn_out = true;
        } else {
            task.outcome = Outcome::thrown(error);
        }
    }
    if (task.stray_failure && !task.outcome.alarming()) task.outcome = std::move(task.stray_failure);
}

void Worker::end_item(Task& task) {
    Scope& nursery = *task.nursery;
    if (!Nurseries::vacant(nursery) || !nursery.children().empty()) cancel_leftovers(task);
    nursery.context.reset();
    task.coroutine->context.reset();
    const uint64_t limit = pool_->options.max_memory;
    if (limit != 0 && zend_memory_usage(false) > limit) life_.worn_out = true;
}

bool Worker::next_item(Task& task) {
    end_item(task);
    if (retiring() || task.cancelled() || pool_->state() > Pool::State::closed) return false;
    life_.started++;
    return true;
}

void Worker::cancel_leftovers(Task& task) {
    Value reason;
    for (Scope* scope = task.nursery; scope; scope = scope->next_under(*task.nursery)) {
        for (Coroutine& member : scope->members()) {
            if (&member == task.coroutine || member.cancellation_requested()) continue;
            reason = cancellation_or(std::move(reason), "The task that spawned it has ended");
            cancel_coroutine(member, reason);
        }
    }
}

void Worker::finish(Task& task) {
    nurseries_.take_back(*task.nursery);
    task.Assignment::unlink();
    life_.running--;
    if (life_.resting) life_.resting->offer();
    pool_->finish(task);
}

Worker::KeptCallable& Worker::keep(CommonCallable& callable) {
    for (KeptCallable& kept : callables_) {
        if (kept.source.get() == &callable) return kept;
    }
    return callables_.emplace_front(callable);
}

void Worker::attend() {
    if (life_.resting) life_.resting->offer();
    if (pool_->state() == Pool::State::aborted) {
        if (!std::exchange(life_.shutting_down, true)) cancel_everything("The script is ending");
        return;
    }
    const bool all = pool_->options.coroutine && pool_->state() == Pool::State::cancelled;
    for (Assignment& assignment : running_) {
        auto& task = static_cast<Task&>(assignment);
        if (all || task.cancelled()) interrupt(task, "Task cancelled");
    }
}

void Worker::interrupt(Task& task, const char* reason) {
    if (!task.coroutine || std::exchange(task.interrupted, true)) return;
    cancel_coroutine(*task.coroutine, make_error(async_cancellation_class, "%s", reason));
    cancel_leftovers(task);
}

void Worker::aborting() {
    life_.shutting_down = true;
    Child::aborting();
}

// What would end a script ends only the task in whose scope it happened.
bool Worker::contain(const Value& error) {
    if (life_.shutting_down || ZEND_HAS_OOM()) return false;
    for (Assignment& assignment : running_) {
        auto& task = static_cast<Task&>(assignment);
        if (!task.coroutine || task.stray_failure || !task.nursery->contains(current_coroutine())) continue;
        // The scheduler does not recover from a second deadlock.
        life_.worn_out |= !error || error.object()->ce == deadlock_error_class;
        task.stray_failure = error ? Outcome::thrown(error) : Outcome(Kind::crashed, "The task " + exit_fault());
        if (!task.coroutine->cancellation_requested()) interrupt(task, "A coroutine of the task has failed");
        return true;
    }
    return false;
}

// Reported as usual, and given to the tasks that it stopped.
bool Worker::take_uncaught(const Value& error) {
    if (!running_.empty()) uncaught_ = Outcome::common_failure(error);
    return false;
}

void Worker::end_request() {
    life_.resting = nullptr;
    callables_.clear();
    nurseries_.clear();
    line_ = {};
    Child::end_request();
}

}  // namespace weft
