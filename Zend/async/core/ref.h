#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace weft {

// An owning pointer to anything with retain() and release().
template <class T>
class Ref {
public:
    Ref() = default;
    Ref(T* target) : target_(target) {  // NOLINT(google-explicit-constructor): a borrowed pointer converts freely
        if (target_) target_->retain();
    }
    Ref(const Ref& other) : Ref(other.target_) {}
    Ref(Ref&& other) noexcept : target_(other.leak()) {}
    template <class Derived>
    Ref(Ref<Derived> other) : target_(other.leak()) {}  // NOLINT(google-explicit-constructor)
    ~Ref() { reset(); }

    Ref& operator=(Ref other) noexcept {
        std::swap(target_, other.target_);
        return *this;
    }

    // Takes over a reference that the caller already owns.
    static Ref adopt(T* target) {
        Ref ref;
        ref.target_ = target;
        return ref;
    }

    T* leak() { return std::exchange(target_, nullptr); }

    void reset() {
        if (T* old = leak()) old->release();
    }

    T* get() const { return target_; }
    T* operator->() const { return target_; }
    T& operator*() const { return *target_; }
    explicit operator bool() const { return target_ != nullptr; }

private:
    T* target_ = nullptr;
};

// Base of process memory that several threads own together. Any of them may destroy it.
class Shared {
public:
    Shared() = default;
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;
    virtual ~Shared() = default;

    // Relaxed: the caller already holds a reference.
    void retain() const { owners_.fetch_add(1, std::memory_order_relaxed); }

    void release() const {
        if (owners_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete this;
    }

    // For indexes that hold no reference: fails once the last owner has let go.
    bool try_retain() const {
        uint32_t owners = owners_.load();
        while (owners != 0 && !owners_.compare_exchange_weak(owners, owners + 1)) {
        }
        return owners != 0;
    }

private:
    mutable std::atomic<uint32_t> owners_{1};
};

template <class T, class... Arguments>
Ref<T> make_shared(Arguments&&... arguments) {
    return Ref<T>::adopt(new T(std::forward<Arguments>(arguments)...));
}

}  // namespace weft
