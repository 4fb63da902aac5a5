// Async\Pool.

#include "Zend/async/sync/resource_pool.h"
#include "ext/async/arguments.h"

extern "C" {
#include "Zend/zend_enum.h"
}

#include "ext/async/pool_arginfo.h"

using namespace weft;

namespace {

using Circuit = ResourcePool::Circuit;

zend_class_entry* state_class = nullptr;
zend_class_entry* strategy_interface = nullptr;

class CallbackPool final : public ResourcePool {
public:
    // In the order of the constructor's arguments.
    enum Role : uint8_t { factory, destructor, health_check, acquire_check, release_check, role_count };

    void trace(Tracer& tracer) override {
        ResourcePool::trace(tracer);
        for (Value& callback : callbacks) tracer(callback);
    }

    Value callbacks[role_count];

private:
    Value make() override {
        Value resource = call(callbacks[factory]);
        if (Z_ISREF_P(resource.get())) zend_unwrap_reference(resource.get());
        return EG(exception) ? Value() : std::move(resource);
    }
    void destroy(const Value& resource) override { passes(destructor, resource); }
    bool is_healthy(const Value& resource) override { return passes(health_check, resource); }
    bool before_acquire(const Value& resource) override { return passes(acquire_check, resource); }
    bool before_release(const Value& resource) override { return passes(release_check, resource); }

    // A callback that only prepares the resource returns nothing.
    bool passes(Role role, const Value& resource) {
        if (!callbacks[role]) return true;
        Value verdict = call(callbacks[role], {*resource.get()});
        return Z_TYPE_P(verdict.get()) == IS_NULL || zend_is_true(verdict.get());
    }
};

void register_pool(int /*module_number*/) {
    pool_exception_class = register_class_Async_PoolException(async_exception_class);
    state_class = register_class_Async_CircuitBreakerState();
    strategy_interface = register_class_Async_CircuitBreakerStrategy();
    bind_class<ResourcePool>(register_class_Async_Pool(zend_ce_countable, register_class_Async_CircuitBreaker()));
    class_of<ResourcePool>->create_object = [](zend_class_entry* /*type*/) {
        return create<CallbackPool, ResourcePool>().leak()->php();
    };
}

const Component component(Layer::bindings, {.start_module = register_pool});

void switch_circuit(zend_execute_data* execute_data, Circuit state) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<ResourcePool>(execute_data).set_circuit(state);
}

}  // namespace

ZEND_METHOD(Async_Pool, __construct) {
    zend_fcall_info calls[CallbackPool::role_count]{};
    zend_fcall_info_cache callables[CallbackPool::role_count]{};
    ResourcePool::Options options;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "f|f!f!f!f!lll", &calls[0], &callables[0], &calls[1], &callables[1],
                              &calls[2], &callables[2], &calls[3], &callables[3], &calls[4], &callables[4],
                              &options.min, &options.max, &options.check_interval_ms) == FAILURE) {
        return;
    }
    if (options.min < 0) return zend_argument_value_error(6, "must be >= 0");
    if (options.max < 1) return zend_argument_value_error(7, "must be >= 1");
    if (options.min > options.max) return zend_argument_value_error(6, "must be <= max");
    if (options.check_interval_ms < 0) return zend_argument_value_error(8, "must be >= 0");
    if (self<ResourcePool>(execute_data).opened()) return zend_throw_error(nullptr, "Cannot call constructor twice");

    auto& pool = self<CallbackPool>(execute_data);
    for (size_t role = 0; role < CallbackPool::role_count; role++) {
        if (ZEND_FCI_INITIALIZED(calls[role])) pool.callbacks[role] = keep_callable(calls[role], callables[role]);
    }
    pool.open(options);
}

ZEND_METHOD(Async_Pool, acquire) {
    zend_long timeout = 0;
    ZEND_PARSE_PARAMETERS_START(0, 1)
    Z_PARAM_OPTIONAL
    Z_PARAM_LONG(timeout)
    ZEND_PARSE_PARAMETERS_END();
    if (timeout < 0) return zend_argument_value_error(1, "must be greater than or equal to 0");
    self<ResourcePool>(execute_data).acquire_and_return(timeout, execute_data, return_value);
}

ZEND_METHOD(Async_Pool, tryAcquire) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (Value resource = self<ResourcePool>(execute_data).try_acquire()) resource.move_to(return_value);
}

ZEND_METHOD(Async_Pool, release) {
    zval* resource = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_ZVAL(resource)
    ZEND_PARSE_PARAMETERS_END();
    self<ResourcePool>(execute_data).give_back(Value(resource));
}

ZEND_METHOD(Async_Pool, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<ResourcePool>(execute_data).close();
}

ZEND_METHOD(Async_Pool, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<ResourcePool>(execute_data).closed());
}

ZEND_METHOD(Async_Pool, count) {
    ZEND_PARSE_PARAMETERS_NONE();
    const auto& pool = self<ResourcePool>(execute_data);
    RETURN_LONG(static_cast<zend_long>(pool.idle_count() + pool.active_count()));
}

ZEND_METHOD(Async_Pool, idleCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<ResourcePool>(execute_data).idle_count()));
}

ZEND_METHOD(Async_Pool, activeCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<ResourcePool>(execute_data).active_count()));
}

ZEND_METHOD(Async_Pool, setCircuitBreakerStrategy) {
    zval* strategy = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O!", &strategy, strategy_interface) == FAILURE) return;
    self<ResourcePool>(execute_data).strategy = strategy ? Value(strategy) : Value();
}

ZEND_METHOD(Async_Pool, getState) {
    ZEND_PARSE_PARAMETERS_NONE();
    constexpr const char* names[] = {"ACTIVE", "INACTIVE", "RECOVERING"};
    const auto state = static_cast<size_t>(self<ResourcePool>(execute_data).circuit());
    RETURN_OBJ_COPY(zend_enum_get_case_cstr(state_class, names[state]));
}

ZEND_METHOD(Async_Pool, activate) { switch_circuit(execute_data, Circuit::active); }
ZEND_METHOD(Async_Pool, deactivate) { switch_circuit(execute_data, Circuit::inactive); }
ZEND_METHOD(Async_Pool, recover) { switch_circuit(execute_data, Circuit::recovering); }
