#pragma once

#include <mutex>

namespace weft {

// Data that can only be reached through its lock. Never wait, wake or run PHP code while holding it.
template <class T, class Mutex = std::mutex>
class Guarded {
public:
    class Access {
    public:
        T* operator->() const { return &value_; }
        T& operator*() const { return value_; }

    private:
        friend Guarded;
        Access(Mutex& mutex, T& value) : lock_(mutex), value_(value) {}

        std::lock_guard<Mutex> lock_;
        T& value_;
    };

    Access lock() { return {mutex_, value_}; }

private:
    Mutex mutex_;
    T value_{};
};

}  // namespace weft
