#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "Zend/async/core/ref.h"

namespace weft {

// Threads for calls that can only block. One starts when a task finds none idle, and ends after idling for a while.
// They run no PHP code and take no signals. A pool is never destroyed, since a task may outlast the program.
class HelperPool {
public:
    class Task : public Shared {
    public:
        virtual void run() = 0;
    };

    explicit HelperPool(size_t most_threads) : most_threads_(most_threads) {}
    ~HelperPool() = delete;

    // Any thread. False if there is no helper and the system refuses to start one.
    bool submit(Ref<Task> task);

    // In a child process, where the threads are gone.
    void start_afresh() { new (this) HelperPool(most_threads_); }

private:
    bool add_thread();
    void serve();

    size_t most_threads_;
    std::mutex mutex_;
    std::condition_variable has_task_;
    // An empty list owns no memory for start_afresh() to lose.
    std::list<Ref<Task>> tasks_;
    size_t threads_ = 0;
    size_t idle_ = 0;
};

}  // namespace weft
