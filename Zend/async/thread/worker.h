#pragma once

#include <list>

#include "Zend/async/thread/line.h"
#include "Zend/async/thread/nurseries.h"
#include "Zend/async/thread/pool.h"

namespace weft {

// The callable of a map() or stream(). Each worker builds it once, and keeps it until it is finished.
class CommonCallable final : public SharedMessage {
public:
    using SharedMessage::SharedMessage;
    std::atomic<bool> finished{false};
};

// One of a pool's threads. Replacing a worker ends its request and starts another on the same thread.
class Worker final : public Child {
public:
    explicit Worker(Pool& pool) : pool_(&pool) {}

    // The pool does it for all its workers.
    void abort() override {}
    Pool* pool() const override { return pool_.get(); }

    // The rest is for tasks that run many items.
    struct KeptCallable {
        explicit KeptCallable(CommonCallable& source) : source(&source), stencil(source.message) {}
        Ref<CommonCallable> source;
        Stencil stencil;
        // The chunks that are running it.
        uint64_t users = 0;
    };

    KeptCallable& keep(CommonCallable& callable);
    // Ends one item as a task is ended, and counts another as started. False if the worker should take no other.
    bool next_item(Task& task);

private:
    class Idle;

    void run() override;
    void serve() override;
    void attend() override;
    void conclude() override;
    void going_idle() override;
    void aborting() override;
    bool contain(const Value& error) override;
    bool take_uncaught(const Value& error) override;
    void end_request() override;

    bool boot();
    void fail_boot(const Value& error);
    Task* next_task();
    bool retiring() const;
    bool has_room() const;
    void rest();
    void tidy_up();
    bool holds_up_the_end() const;
    void launch(Task& task);
    void perform(Task& task);
    void end_item(Task& task);
    void take_outcome(Task& task);
    void finish(Task& task);
    void interrupt(Task& task, const char* reason);
    void cancel_leftovers(Task& task);
    void fail_unfinished_tasks();

    const Ref<Pool> pool_;
    // These outlive a fatal error, which is how its tasks get an answer.
    List<Assignment> running_;
    Outcome uncaught_;

    // Of the present request.
    struct Life {
        uint64_t generation = 0;
        uint64_t running = 0;
        uint64_t started = 0;
        bool booted = false;
        // It takes no more tasks, and ends when those running have.
        bool worn_out = false;
        // Everything in it is being cancelled.
        bool shutting_down = false;
        bool background_stopped = false;
        Wait* resting = nullptr;
    } life_;
    LazyLine<Task*, Wants::item_before_others> line_;
    Nurseries nurseries_;
    std::list<KeptCallable> callables_;
};

}  // namespace weft
