#include "Zend/async/thread/thread_pool.h"

#include <absl/container/inlined_vector.h>

#include "Zend/async/sync/future.h"
#include "Zend/async/thread/answer.h"

namespace weft {
namespace {

using Arguments = absl::InlinedVector<zval, 8>;

// Tasks are made and freed in runs longer than the few blocks that malloc keeps at hand.
class SpareBlocks {
public:
    ~SpareBlocks() {
        for (void* block : blocks_) ::operator delete(block);
    }

    void* take(size_t size) {
        if (blocks_.empty()) return ::operator new(size);
        void* block = blocks_.back();
        blocks_.pop_back();
        return block;
    }

    void give_back(void* block) { blocks_.size() < most ? blocks_.push_back(block) : ::operator delete(block); }

private:
    static constexpr size_t most = 2048;
    std::vector<void*> blocks_;
};

thread_local SpareBlocks spare_tasks;

class CallTask final : public Answering<Task> {
public:
    CallTask(Pool& pool, Message call, bool has_named) : Answering(pool), call_(call), has_named_(has_named) {}
    ~CallTask() override { call_.discard(); }

    static void* operator new(size_t size) { return spare_tasks.take(size); }
    static void operator delete(void* block) { spare_tasks.give_back(block); }

    void take_back() override { call_.take_back(); }

    void perform(Worker& /*worker*/) override {
        Arguments values(call_.count());
        if (!call_.unpack(values.data())) return;
        const Value named = has_named_ ? Value::adopt(&values.back()) : Value();
        const std::span arguments = std::span(values).subspan(1, values.size() - (has_named_ ? 2 : 1));
        if (call_and_pack(call_, Value::adopt(values.data()), arguments, named ? named.array() : nullptr)) {
            outcome = Outcome::returned(std::exchange(call_, {}));
        }
    }

private:
    // The closure, its arguments, and last the array of named ones. For a moment, the result.
    Message call_;
    bool has_named_;
};

class TaskFuture final : public Answered<Future, Outcome::Wrap::if_unknown> {
public:
    void cancel(Value reason) override {
        if (errand()) errand()->cancel("");
        Future::cancel(std::move(reason));
    }

    void destruct() override {
        // Whoever wanted the result has given up. A task that nobody ever awaited is meant to run on,
        // and so is one whose future merely dies with the script.
        if (errand() && was_awaited_ && ending != Ending::shutdown_functions) errand()->cancel("");
        Answered::destruct();
    }

private:
    bool ignores_errors() const override { return ignored; }
    void interest_changed(bool /*watched*/) override { was_awaited_ = true; }

    bool was_awaited_ = false;
};

class Submitting final : public Turn {
public:
    Submitting(Line& line, Pool& pool, Task& task, Value future)
        : Turn(line), pool_(pool), task_(task), future_(std::move(future)) {}
    std::string describe() override { return "room in a thread pool's queue"; }

private:
    Attempt attempt() override {
        const Pool::Queue::Pushed pushed = pool_.queue.push(&task_);
        if (pushed == Pool::Queue::Pushed::full) return Attempt::again;
        return pushed == Pool::Queue::Pushed::yes ? Attempt::served : Attempt::refused;
    }

    void complete(zval* result, bool served) override {
        if (served) {
            task_.depart();
            return future_.move_to(result);
        }
        withdraw();
        pool_.throw_closed(static_cast<bool>(future_));
    }

    void abandon() override {
        Turn::abandon();
        withdraw();
    }

    void withdraw() {
        task_.take_back();
        delete &task_;
    }

    Pool& pool_;
    Task& task_;
    Value future_;
};

// Comes home when the workers have done what a coroutine waits for.
class WorkersNotice final : public Errand {
public:
    void disown() override { waiters.clear(); }

    List<Waiter> waiters;

private:
    void arrive() override {
        wake_all(waiters);
        delete this;
    }
};

}  // namespace

void ThreadPool::open(const Pool::Options& options, const zval* bootloader) {
    if (!check_request_open()) return;
    this_member();
    const Insured origin(Origin::capture(true));
    Message packed = bootloader ? Message::pack(bootloader, {.many_readers = true, .name = "$bootloader"}) : Message();
    if (EG(exception)) return;
    bind(make_shared<Lease>(make_shared<Pool>(options, std::move(origin.get()), packed)));
    pool().start_workers();
}

bool ThreadPool::check_open(bool in_submit) const {
    if (!check_request_open()) return false;
    share_autoloaders();
    if (pool().state() == Pool::State::open) return true;
    pool().throw_closed(in_submit);
    return false;
}

Wait* ThreadPool::submit(const Value& closure, std::span<const zval> arguments, HashTable* named, zval* result) {
    if (!check_open(true)) return nullptr;
    Ref<TaskFuture> future = create<TaskFuture, Future>();
    Arguments with_named;
    if (named) {
        with_named.assign(arguments.begin(), arguments.end());
        ZVAL_ARR(&with_named.emplace_back(), named);
        arguments = with_named;
    }
    Message call = Message::pack_call(closure.get(), arguments, {.name = "$task"});
    if (!call) return nullptr;

    auto* task = new CallTask(pool(), call, named != nullptr);
    task->address_to(*future);
    Value handle = Value::adopt(future.leak()->php());
    Wait* wait = offer(*task, handle);
    if (!wait) handle.move_to(result);
    return wait;
}

Wait* ThreadPool::offer(Task& task, Value& future) {
    Pool& shared = pool();
    if (submitters_.empty() && push_or_poll(shared.queue, &task) == Pool::Queue::Pushed::yes) {
        task.depart();
        return nullptr;
    }
    return new Submitting(submitters_.at(shared.queue, shared), shared, task, std::move(future));
}

void ThreadPool::enqueue(Task& task) {
    Value no_future;
    zval ignored;
    if (Wait* wait = offer(task, no_future)) wait_here(wait, &ignored);
}

void ThreadPool::close() {
    pool().close();
    wait_for_workers(Pool::no_workers, "a thread pool to close");
}

void ThreadPool::reload() {
    if (check_open(false)) wait_for_workers(pool().reload(), "a thread pool to reload");
}

void ThreadPool::wait_for_workers(uint64_t generation, const char* what) {
    // A task would be waiting for itself.
    if (!scheduler().can_switch() || pool().has_worker(active_member)) return;
    auto* notice = new WorkersNotice;
    notice->depart();
    pool().notify(generation, *notice);
    zval ignored;
    wait_here(new Waiter(notice->waiters, what), &ignored);
}

}  // namespace weft
