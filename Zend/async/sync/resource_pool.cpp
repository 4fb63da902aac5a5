#include "Zend/async/sync/resource_pool.h"

#include "Zend/async/scheduler/call.h"

namespace weft {
namespace {

// How often the strategy of an inactive pool is asked whether to try again.
constexpr Nanoseconds recovery_question_interval = 100 * millisecond;

zend_ulong loan_key(const Value& resource) {
    const zval* value = resource.get();
    if (Z_TYPE_P(value) == IS_OBJECT) return zend_ulong{Z_OBJ_HANDLE_P(value)} * 2;
    return Z_TYPE_P(value) == IS_RESOURCE ? Z_RES_HANDLE_P(value) * 2 + 1 : 0;
}

// A check's own exception is its verdict. A cancellation or exit() is the caller's business, and stays pending.
Value catch_verdict() {
    zend_object* error = EG(exception);
    return error && !is_exit(error) && !is_cancellation(Value(error)) ? catch_error() : Value();
}

Limits limits_for(zend_long timeout_ms) {
    return {.deadline = timeout_ms == 0 ? never : deadline_after(timeout_ms, millisecond)};
}

}  // namespace

// Owns a place that has been taken, while hooks work on its resource.
class ResourcePool::Occupancy {
public:
    explicit Occupancy(ResourcePool& pool) : pool_(&pool) { pool.active_++; }
    Occupancy(const Occupancy&) = delete;
    Occupancy& operator=(const Occupancy&) = delete;
    ~Occupancy() {
        if (!pool_) return;
        pool_->active_--;
        pool_->places_.give_back();
    }

    void leave_to_borrower() { pool_ = nullptr; }

private:
    ResourcePool* pool_;
};

class ResourcePool::Acquisition final : public Semaphore::Claim {
public:
    Acquisition(ResourcePool& pool, zend_long timeout_ms) : Claim(pool.places_), pool_(pool), timeout_ms_(timeout_ms) {}
    std::string describe() override { return "a resource of a pool with " + std::to_string(pool_.active_) + " in use"; }

private:
    bool finish(zval* result) override {
        if (!pool_.check_available()) {
            abandon();
        } else if (!granted()) {
            // It was turned away, but the pool is active again.
            return rejoin();
        } else if (Value resource = pool_.lend()) {
            resource.move_to(result);
        }
        return true;
    }
    void time_out(zval* /*result*/) override {
        zend_throw_exception_ex(timeout_exception_class, 0,
                                "No resource of the pool became free within " ZEND_LONG_FMT " milliseconds",
                                timeout_ms_);
    }

    ResourcePool& pool_;
    zend_long timeout_ms_;
};

void ResourcePool::open(Options options) {
    opened_ = true;
    options_ = options;
    places_.set_places(options.max);
    array_init(loans_.get());
    replenish();
    EG(exception) ? close() : schedule_check();
}

void ResourcePool::destruct() { close(); }

void ResourcePool::close() {
    closed_ = true;
    disarm(*this);
    places_.turn_all_away();
    while (resting_ != 0) recall();
    while (Value resource = take_idle()) discard(std::move(resource));
}

bool ResourcePool::available() {
    while (resting_ != 0 && (idle_.size() == 0 || contended())) recall();
    if (UNEXPECTED(circuit_ == Circuit::inactive) && strategy && !closed_ && now() >= next_recovery_question_) {
        next_recovery_question_ = now() + recovery_question_interval;
        Value answer;
        zend_call_method_with_0_params(Value(strategy).object(), nullptr, nullptr, "shouldrecover", answer.get());
        if (Z_TYPE_P(answer.get()) == IS_TRUE && circuit_ == Circuit::inactive) set_circuit(Circuit::recovering);
        if (EG(exception)) return false;
    }
    return opened_ && !closed_ && circuit_ != Circuit::inactive;
}

bool ResourcePool::check_available() {
    if (EXPECTED(available())) return true;
    if (EG(exception)) return false;
    if (opened_ && !closed_) {
        zend_throw_exception(service_unavailable_class, "Service is unavailable (circuit breaker is open)", 0);
    } else {
        zend_throw_exception(pool_exception_class, closed_ ? "Pool is closed" : "Pool is not initialized", 0);
    }
    return false;
}

void ResourcePool::set_circuit(Circuit state) {
    if (std::exchange(circuit_, state) == state || state != Circuit::inactive) return;
    next_recovery_question_ = now() + recovery_question_interval;
    places_.turn_all_away();
}

Wait* ResourcePool::acquire_or_queue(zend_long timeout_ms, zval* result) {
    if (!check_available()) return nullptr;
    if (!places_.try_take()) return new Acquisition(*this, timeout_ms);
    if (Value resource = lend()) resource.move_to(result);
    return nullptr;
}

Value ResourcePool::acquire(zend_long timeout_ms) {
    Value resource;
    if (Wait* wait = acquire_or_queue(timeout_ms, resource.get())) {
        wait_here(wait, resource.get(), limits_for(timeout_ms));
    }
    return resource;
}

void ResourcePool::acquire_and_return(zend_long timeout_ms, zend_execute_data* call, zval* return_value) {
    if (Wait* wait = acquire_or_queue(timeout_ms, return_value)) {
        wait_and_return(wait, call, return_value, limits_for(timeout_ms));
    }
}

Value ResourcePool::try_acquire() { return available() && places_.try_take() ? lend() : Value(); }

Value ResourcePool::lend() {
    Occupancy place(*this);
    Value resource = find_resource();
    if (!resource) return {};
    if (UNEXPECTED(closed_)) {
        discard(std::move(resource));
        check_available();
        return {};
    }
    zval* loans = zend_hash_index_lookup(loans_.array(), loan_key(resource));
    ZVAL_LONG(loans, Z_TYPE_P(loans) == IS_LONG ? Z_LVAL_P(loans) + 1 : 1);
    place.leave_to_borrower();
    return resource;
}

Value ResourcePool::find_resource() {
    while (Value resource = take_idle()) {
        if (before_acquire(resource) && !EG(exception)) return resource;
        catch_verdict();
        discard(std::move(resource));
        if (EG(exception)) return {};
    }
    return make();
}

bool ResourcePool::strike_off(const Value& resource) {
    zval* loans = loans_ ? zend_hash_index_find(loans_.array(), loan_key(resource)) : nullptr;
    if (!loans) return false;
    if (--Z_LVAL_P(loans) == 0) zend_hash_index_del(loans_.array(), loan_key(resource));
    return true;
}

void ResourcePool::give_back(Value resource, bool broken) {
    if (UNEXPECTED(EG(exception))) return despite_exception([&] { give_back(std::move(resource), broken); });
    if (UNEXPECTED(!strike_off(resource))) {
        zend_throw_exception(pool_exception_class,
                             "Cannot release a resource that was not acquired from this pool, or is released already",
                             0);
        return;
    }
    bool sound = false;
    Value error;
    {
        active_--;
        Occupancy place(*this);
        if (closed_) return discard(std::move(resource));
        sound = !broken && before_release(resource) && !EG(exception);
        error = catch_verdict();
        sound ? shelve(std::move(resource)) : discard(std::move(resource));
    }
    if (!EG(exception)) report(sound, std::move(error));
}

void ResourcePool::shelve(Value resource) {
    closed_ ? discard(std::move(resource)) : idle_.push_back(std::move(resource));
}

void ResourcePool::discard(Value resource) {
    despite_exception([&] {
        // A cancellation must not leave the resource half closed.
        Coroutine* coroutine = active_scheduler ? active_scheduler->current : nullptr;
        if (coroutine) coroutine->protection++;
        destroy(resource);
        resource.reset();
        if (coroutine) coroutine->protection -= coroutine->protection != 0;
    });
}

void ResourcePool::report(bool succeeded, Value error) {
    if (!strategy) {
        if (circuit_ == Circuit::recovering) set_circuit(succeeded ? Circuit::active : Circuit::inactive);
        return;
    }
    const Value judge = strategy;
    zval source = borrowed();
    if (succeeded) {
        zend_call_method_with_1_params(judge.object(), nullptr, nullptr, "reportsuccess", nullptr, &source);
        return;
    }
    if (!error) error = make_error(pool_exception_class, "The resource was found broken on its release");
    zend_call_method_with_2_params(judge.object(), nullptr, nullptr, "reportfailure", nullptr, &source, error.get());
}

void ResourcePool::replenish() {
    while (!closed_ && !EG(exception) && std::cmp_less(idle_.size() + active_, options_.min) && places_.try_take()) {
        Occupancy place(*this);
        if (Value resource = make()) shelve(std::move(resource));
    }
}

void ResourcePool::check_idle() {
    while (resting_ != 0) recall();
    for (size_t left = idle_.size(); left != 0 && idle_.size() != 0 && !EG(exception) && places_.try_take(); left--) {
        Occupancy place(*this);
        Value resource = take_idle();
        const bool healthy = is_healthy(resource) && !EG(exception);
        catch_verdict();
        healthy ? shelve(std::move(resource)) : discard(std::move(resource));
        if (Value error = catch_verdict()) {
            zend_error(E_WARNING, "Unhandled exception in the destructor of a Pool: %s", message_of(error));
        }
    }
    if (EG(exception)) return;
    // The next check tries again, and acquire() shows the factory's error to whoever needs a resource meanwhile.
    if (circuit_ != Circuit::inactive) replenish();
    catch_verdict();
}

void ResourcePool::schedule_check() {
    if (closed_ || options_.check_interval_ms == 0 || ending == Ending::over) return;
    next_check_ = deadline_after(options_.check_interval_ms, millisecond);
    scheduler().timers.arm(*this, next_check_, false);
}

void ResourcePool::expire() {
    // A deadlock expires it early, but a check would wake nobody.
    if (now() < next_check_) return scheduler().timers.arm(*this, next_check_, false);
    spawn_job(*scheduler().global_scope, [pool = Ref<ResourcePool>(this)] {
        pool->check_idle();
        pool->schedule_check();
    });
}

}  // namespace weft
