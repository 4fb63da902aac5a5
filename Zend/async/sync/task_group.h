#pragma once

#include "Zend/async/sync/future.h"
#include "Zend/async/sync/semaphore.h"

namespace weft {

// Tasks with keys, in a scope of their own. This is both Async\TaskGroup, which keeps outcomes, and Async\TaskSet,
// which hands each out once.
//
// A task's exception stays in the group until someone asks, and is a warning if nobody ever does.
class TaskGroup final : public Awaitable, private Resident {
public:
    // What a future waits for: the first outcome, the first result, or the end of every task.
    enum class Goal : uint8_t { first, first_result, all, all_ignoring_errors };

    struct Options {
        // Zero is no limit, for both.
        uint32_t concurrency = 0;
        zend_long queue_limit = 0;
        // Null for the current one.
        Scope* parent = nullptr;
    };

    class Member;

    explicit TaskGroup(bool hands_out_once = false);
    ~TaskGroup() override;
    void destruct() override;
    void trace(Tracer& tracer) override;
    Completable* completion() override;

    // False if it has been opened before.
    bool open(Options options);

    // Each adds a task or throws. An undefined key stands for the next integer.
    // This one runs a new coroutine when its turn comes. If the queue is full, it returns the wait that will add it.
    Wait* spawn(Value key, Ref<Coroutine> task);
    // This one takes something that is running already, which counts for no limit.
    void adopt(const Value& key, Completable& task);

    Ref<Future> join(Goal goal);
    // By key, in the order that the tasks were added.
    Value results();
    Value errors();
    void excuse_errors();

    // For `foreach`: waits for the next task to end. Leaves the key undefined after the last, or throws.
    // `cursor` starts as null.
    void read(Member*& cursor, Value& key, Value& result_and_error);

    void close();
    void cancel(Value reason);
    // The wait for every task, and every coroutine that they spawned. Null if there is none, or it threw.
    Wait* await_completion();
    void finally(Value handler);

    size_t count() const { return zend_hash_num_elements(&members_); }
    bool finished() const { return unfinished_ == 0; }
    bool closed() const { return closed_; }
    const char* name() const { return hands_out_once_ ? "TaskSet" : "TaskGroup"; }

private:
    class Admission;
    class CompletionWait;
    class Join;
    class EndOrder;
    class Standing;

    bool check_open();
    Member* enrol(const Value& key, Completable& task);
    void admit(const Value& key, Coroutine& task);
    void start(Member& member);

    void coroutine_ended(Member& member);
    void record(Member& member);
    void remove(Member& member);
    template <class Pick>
    Value collect(Pick pick);
    void serve();
    void serve_firsts();
    void serve_totals();
    Value combined_error();
    Value nothing_left() const;
    void conclude_if_done();
    void warn_of_errors();
    void scope_ended() override;

    // Each key's Member.
    HashTable members_{};
    zend_long next_key_ = 0;
    List<EndOrder> ended_;
    // A member is in at most one of these four.
    List<Standing> queued_;
    List<Standing> adopted_;
    List<Standing> successes_;
    List<Standing> unseen_failures_;
    size_t unfinished_ = 0;
    size_t running_ = 0;
    size_t concurrency_ = SIZE_MAX;
    // For running and queued coroutines together.
    Semaphore room_;

    // Pending futures, by goal. They hold the group, and leave when they are dropped.
    List<Join> wanting_first_;
    List<Join> wanting_result_;
    List<Join> wanting_all_;
    Ref<Future> completion_;
    List<Waiter> readers_;
    List<Waiter> awaiting_completion_;

    Ref<Scope> given_parent_;
    Ref<Scope> scope_;
    Value cancellation_;
    Value finally_handlers_;
    const bool hands_out_once_;
    bool closed_ = false;
    // race() or any() has been answered, so the other tasks' outcomes no longer matter.
    bool decided_ = false;
    // It was dropped with tasks unfinished, and holds itself until they are.
    bool lingering_ = false;
};

}  // namespace weft
