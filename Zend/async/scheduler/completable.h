#pragma once

#include <string>

#include "Zend/async/core/list.h"
#include "Zend/async/errors.h"
#include "Zend/async/object.h"

namespace weft {

class Completable;

inline zend_class_entry* awaitable_interface = nullptr;
inline zend_class_entry* completable_interface = nullptr;

// The base of every built-in class that implements Async\Awaitable.
class Awaitable : public Object {
public:
    // What to wait for in its place, owned by this object; null if it has no single outcome.
    virtual Completable* completion() { return nullptr; }
};

// Hears once that a Completable has settled.
class Watcher : public Link {
public:
    // May run between coroutines: it must not wait or call PHP code.
    virtual void notice(Completable& source) = 0;

protected:
    ~Watcher() = default;
};

// Something that ends once, with a value or an exception.
class Completable : public Awaitable {
public:
    Completable* completion() override { return this; }
    void trace(Tracer& tracer) override { tracer(outcome_); }

    // An undefined reason stands for the default AsyncCancellation. Does nothing once settled.
    virtual void cancel(Value reason) = 0;

    // What a wait for it is called in reports.
    virtual std::string describe() = 0;

    bool settled() {
        if (settles_lazily_ && state_ == State::pending) refresh();
        return state_ != State::pending;
    }
    bool failed() const { return state_ == State::failed; }
    bool cancelled() { return settled() && failed() && outcome() && settled_as_cancelled(); }

    // The same, without loading the outcome.
    bool settled_as_cancelled() const { return failed() && outcome_ && is_cancellation(outcome_); }

    // These wake the watchers, and run no PHP code.
    void succeed(Value result) { settle(State::succeeded, std::move(result)); }
    void fail(Value error) { settle(State::failed, std::move(error)); }

    // The result or exception of a settled one. In a coroutine only: loading may run PHP code, and change failed().
    const Value& outcome() {
        if (unloaded_) load_outcome();
        return outcome_;
    }

    // Returns the result or throws the exception, as await() does.
    void deliver(zval* result) {
        const Value& value = outcome();
        observe();
        failed() ? throw_error(value) : value.copy_to(result);
    }

    // Records that the program has been given the outcome.
    virtual void observe() { observed_ = true; }
    bool observed() const { return observed_; }

    bool watched() const { return !watchers_.empty(); }
    void watch(Watcher& watcher, bool before_the_others = false) {
        bool first = !watched();
        before_the_others ? watchers_.push_front(watcher) : watchers_.push_back(watcher);
        if (first) interest_changed(true);
    }
    void unwatch(Watcher& watcher) {
        if (!watcher.linked()) return;
        watcher.unlink();
        if (!watched() && state_ == State::pending) interest_changed(false);
    }

    // Records that the program has shown interest in it, whether or not it ever settles.
    void mark_used() { used_ = true; }
    bool used() const { return used_; }

protected:
    enum class State : uint8_t { pending, succeeded, failed };

    // For a result that is in outcome_ already.
    [[gnu::always_inline]] void succeed_in_place() { announce(State::succeeded); }

    // Settles now and makes the outcome later, in load_outcome(), which sets it with replace_outcome().
    void settle_unloaded(State state) {
        unloaded_ = true;
        settle(state, {});
    }
    virtual void load_outcome() {}
    void replace_outcome(State state, Value outcome) {
        unloaded_ = false;
        state_ = state;
        outcome_ = std::move(outcome);
    }

    // With settles_lazily_, called before each look at a pending state, to settle it if its time has come.
    virtual void refresh() {}
    // It got its first watcher, or lost its last while pending. No PHP code.
    virtual void interest_changed(bool /*watched*/) {}
    // After the watchers have heard. No PHP code.
    virtual void on_settled() {}

    Value outcome_;
    bool settles_lazily_ = false;

private:
    void settle(State state, Value outcome);
    [[gnu::always_inline]] void announce(State state) {
        ZEND_ASSERT(state_ == State::pending);
        state_ = state;
        while (watched()) watchers_.take_first().notice(*this);
        on_settled();
    }

    State state_ = State::pending;
    bool unloaded_ = false;
    bool observed_ = false;
    bool used_ = false;
    List<Watcher> watchers_;
};

// What an argument stands for; null if it is not a built-in awaitable with a single outcome. Marks it used.
inline Completable* completable_of(const zval* value) {
    if (Z_TYPE_P(value) != IS_OBJECT) return nullptr;
    const zend_class_entry* type = Z_OBJCE_P(value);
    if (type->type != ZEND_INTERNAL_CLASS) return nullptr;
    if (std::find(type->interfaces, type->interfaces + type->num_interfaces, awaitable_interface) ==
        type->interfaces + type->num_interfaces) {
        return nullptr;
    }
    Completable* completable = unwrap<Awaitable>(Z_OBJ_P(value))->completion();
    if (completable) completable->mark_used();
    return completable;
}

// The reason, or an AsyncCancellation with this message if it is undefined.
Value cancellation_or(Value reason, const char* message);

}  // namespace weft
