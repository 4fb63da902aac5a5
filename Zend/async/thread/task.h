#pragma once

#include "Zend/async/scheduler/coroutine.h"
#include "Zend/async/thread/errand.h"

namespace weft {

class Pool;
class Worker;

// What a worker knows of a task while it runs it.
struct Assignment : Link {
    // The scope of the coroutines that it spawns.
    Scope* nursery = nullptr;
    Coroutine* coroutine = nullptr;
    bool interrupted = false;
    // An exception or exit() in one of those coroutines, which is then the task's outcome.
    Outcome stray_failure;
};

// A piece of work in a pool's queue.
class Task : public Errand, public Assignment {
public:
    explicit Task(Pool& pool);
    ~Task() override;

    // At home. A task that has not started never will.
    void cancel(const char* reason) override;
    bool cancelled() const { return cancelled_.load(); }

    // At home, for a task that never reached the queue.
    virtual void take_back() = 0;

    // On the worker. Sets the outcome or leaves an exception pending.
    virtual void perform(Worker& worker) = 0;
    // How many tasks the counters should see in it.
    virtual uint64_t weight() const { return 1; }
    // Before cancelled() is read: either the worker sees the cancellation, or cancel() sees the worker.
    void assign_to(const Worker& worker) { worker_.store(&worker); }

protected:
    Pool& pool() const { return *pool_; }

private:
    Ref<Pool> pool_;
    // May dangle: only the pool, which knows its workers, follows it.
    std::atomic<const Worker*> worker_{nullptr};
    std::atomic<bool> cancelled_{false};
};

// Calls a closure and packs what it returns. Takes over the arguments. False, with an exception pending, on failure.
// The task should own `packed`, which starts empty: destructors run after it is set, and may end in a fatal error.
bool call_and_pack(Message& packed, Value closure, std::span<zval> arguments, HashTable* named = nullptr);

}  // namespace weft
