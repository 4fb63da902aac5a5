#pragma once

#include "Zend/async/sync/semaphore.h"
#include "Zend/async/sync/value_ring.h"

namespace weft {

inline zend_class_entry* pool_exception_class = nullptr;

// Lends a limited number of resources to one thread's coroutines, in order of arrival. Its PHP class is Async\Pool.
//
// Derive from it, make one with create<Derived, ResourcePool>(), and call open(). A resource is any PHP value:
// for a C structure, use an integer or a ZVAL_PTR and free it in destroy().
// Every method but the getters runs in a coroutine, may call the hooks, and may leave an exception pending.
//
// Whoever has a resource out of the idle list, or is making one, holds one of `max` places. A resource is made
// only when none is idle or there are fewer than `min`, so there are never more than `max`.
class ResourcePool : public Object, private Timer {
public:
    enum class Circuit : uint8_t { active, inactive, recovering };

    struct Options {
        zend_long min = 0;
        zend_long max = 10;
        // How often idle resources are checked. Zero is never.
        zend_long check_interval_ms = 0;
    };

    ~ResourcePool() override { disarm(*this); }
    // Closes it. A fatal error skips this, so a subclass with C structures frees take_idle() in its destructor.
    void destruct() override;
    void trace(Tracer& tracer) override { idle_.trace(tracer), tracer(strategy); }

    // Makes the first `min` resources.
    void open(Options options);
    bool opened() const { return opened_; }

    // Waits for a resource; zero is no time limit. Undefined if it threw.
    Value acquire(zend_long timeout_ms = 0);
    // The same, as the last act of a PHP function.
    void acquire_and_return(zend_long timeout_ms, zend_execute_data* call, zval* return_value);
    // Undefined if it would have to wait for a place, or is closed or inactive.
    Value try_acquire();

    // Takes back a lent resource, also while an exception is pending. A `broken` one is destroyed unchecked.
    // (Object::release() drops a reference to the pool.)
    void give_back(Value resource, bool broken = false);

    // Turns waiters away and destroys the idle resources. Lent ones are destroyed as they come back.
    void close();
    bool closed() const { return closed_; }

    size_t idle_count() const { return idle_.size() + resting_; }
    // Lent, or being made, checked or destroyed.
    size_t active_count() const { return active_ - resting_; }

    Circuit circuit() const { return circuit_; }
    void set_circuit(Circuit state);
    // An Async\CircuitBreakerStrategy, or undefined.
    Value strategy;

protected:
    // The hooks may wait and throw.
    // Undefined if it threw.
    virtual Value make() { return Value::null(); }
    virtual void destroy(const Value& /*resource*/) {}
    // From these three, false or an exception means that the resource is destroyed.
    virtual bool is_healthy(const Value& /*resource*/) { return true; }
    // Not called for a resource that has just been made.
    virtual bool before_acquire(const Value& /*resource*/) { return true; }
    virtual bool before_release(const Value& /*resource*/) { return true; }

    // A borrower may keep a resource that it is not using until another needs it. These count as idle.
    size_t resting_ = 0;
    // Gives back one of them.
    virtual void recall() {}
    bool contended() const { return places_.contended(); }

    // Undefined when there are no more. Runs no hook.
    Value take_idle() { return idle_.size() != 0 ? idle_.pop_front() : Value(); }

private:
    class Acquisition;
    class Occupancy;

    bool available();
    bool check_available();
    Wait* acquire_or_queue(zend_long timeout_ms, zval* result);
    Value lend();
    Value find_resource();
    bool strike_off(const Value& resource);
    void shelve(Value resource);
    void discard(Value resource);
    void report(bool succeeded, Value error);
    void replenish();
    void check_idle();
    void schedule_check();
    void expire() override;

    Semaphore places_;
    ValueRing idle_;
    size_t active_ = 0;
    // How often each object or PHP resource is out, by its handle. Other values can only be counted.
    Value loans_;
    Options options_;
    Nanoseconds next_check_ = never;
    Nanoseconds next_recovery_question_ = 0;
    Circuit circuit_ = Circuit::active;
    bool opened_ = false;
    bool closed_ = false;
};

}  // namespace weft
