#pragma once

#include "Zend/async/thread/line.h"
#include "Zend/async/thread/pool.h"
#include "Zend/async/thread/proxy.h"

namespace weft {

// Async\ThreadPool: one thread's view of a pool.
class ThreadPool final : public Proxy {
public:
    // Throws on failure. The bootloader may be null.
    void open(const Pool::Options& options, const zval* bootloader);
    Pool& pool() const { return *static_cast<Lease&>(target()).pool; }

    // Throws and returns false if it takes no more work.
    bool check_open(bool in_submit) const;

    // Sets the result to the task's future. Returns null if it is done or has thrown, and otherwise the wait
    // that will do it. `named` may be null.
    Wait* submit(const Value& closure, std::span<const zval> arguments, HashTable* named, zval* result);

    // Takes over the task. These wait, and may throw.
    void enqueue(Task& task);
    void close();
    void reload();

private:
    // Held by everything through which PHP code could still reach the pool.
    struct Lease final : Shared {
        explicit Lease(Ref<Pool> pool) : pool(std::move(pool)) {}
        ~Lease() override { pool->close(); }
        const Ref<Pool> pool;
    };

    Wait* offer(Task& task, Value& future);
    void wait_for_workers(uint64_t generation, const char* what);

    LazyLine<Task*, Wants::place> submitters_;
};

}  // namespace weft
