#include "Zend/async/core/helper_pool.h"

#include <pthread.h>

#include <csignal>

namespace weft {

bool HelperPool::submit(Ref<Task> task) {
    {
        const std::lock_guard lock(mutex_);
        if (tasks_.size() >= idle_ && threads_ < most_threads_ && add_thread()) threads_++;
        if (threads_ == 0) return false;
        tasks_.push_back(std::move(task));
    }
    has_task_.notify_one();
    return true;
}

bool HelperPool::add_thread() {
    constexpr size_t stack_size = size_t{512} << 10;
    sigset_t all;
    sigfillset(&all);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setsigmask_np(&attributes, &all);
    pthread_t thread{};
    const auto enter = [](void* pool) -> void* {
        static_cast<HelperPool*>(pool)->serve();
        return nullptr;
    };
    const int error = pthread_create(&thread, &attributes, enter, this);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

void HelperPool::serve() {
    constexpr std::chrono::seconds longest_idle{2};
    pthread_setname_np(pthread_self(), "weft-helper");
    std::unique_lock lock(mutex_);
    for (;;) {
        idle_++;
        const bool has_task = has_task_.wait_for(lock, longest_idle, [this] { return !tasks_.empty(); });
        idle_--;
        if (!has_task) break;
        Ref<Task> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task->run();
        task.reset();
        lock.lock();
    }
    threads_--;
}

}  // namespace weft
