#include "Zend/async/clients/guard.h"

#include <sys/socket.h>

#include <map>
#include <mutex>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/call.h"

extern "C" {
#include "Zend/zend_extensions.h"
}

namespace weft {
namespace {

// The function's reserved slot that points to its guard. Inherited methods and closures copy it.
int guard_slot = -1;
zend_result (*next_post_startup)() = nullptr;

void ZEND_FASTCALL enter_guard(zend_execute_data* call, zval* result) {
    const auto& guard = *static_cast<const Guard*>(call->func->internal_function.reserved[guard_slot]);
    guard.enter(guard, call, result);
}

// A driver takes an interrupted wait for a lost connection, and throws its own exception over the cancellation.
void uncover_cancellation() {
    zend_object* cause = EG(exception);
    while (cause && cause->ce->type == ZEND_INTERNAL_CLASS && instanceof_function(cause->ce, zend_ce_exception)) {
        zval unused;
        const zval* previous =
            zend_read_property_ex(zend_ce_exception, cause, ZSTR_KNOWN(ZEND_STR_PREVIOUS), true, &unused);
        cause = Z_TYPE_P(previous) == IS_OBJECT ? Z_OBJ_P(previous) : nullptr;
    }
    if (!cause || !instanceof_function(cause->ce, cancellation_class)) return;
    GC_ADDREF(cause);
    OBJ_RELEASE(std::exchange(EG(exception), cause));
}

template <class Work>
void run_in_turn(Inspect inspect, zend_object* subject, Role role, Work work) {
    if (!active_scheduler) return work();
    // Better now than with the command sent, which would cost the connection.
    if (role == Role::starts && active_scheduler->current->cancellation_due() && active_scheduler->can_switch()) {
        return throw_error(active_scheduler->current->take_cancellation());
    }
    const Value kept = subject ? Value(subject) : Value();
    auto look = [&] {
        Wire wire = inspect ? inspect(subject) : Wire();
        if (!wire.key) wire.key = &kept;
        return wire;
    };
    for (Wire wire = look();;) {
        if (role == Role::fetches && wire.buffered) return work();
        ClientLine* line = take_turn(wire, role);
        if (!line) return;
        // The connection may have been closed or replaced meanwhile.
        if (const Wire fresh = look(); fresh.key != wire.key) {
            end_turn(*line, {}, role);
            wire = fresh;
            continue;
        }
        work();
        const Wire after = look();
        end_turn(*line, after.key == wire.key ? after : Wire(), role);
        return uncover_cancellation();
    }
}

zend_result guard_clients() {
    guard_curl();
    guard_mysqlnd();
    guard_mysqli();
    guard_pgsql();
    guard_pdo();
    return next_post_startup ? next_post_startup() : SUCCESS;
}

void start_clients(int /*module_number*/) {
    guard_slot = zend_get_resource_handle("Weft clients");
    if (guard_slot < 0) zend_error_noreturn(E_CORE_ERROR, "Other extensions have taken every reserved function slot");
    next_post_startup = std::exchange(zend_post_startup_cb, guard_clients);
}

const Component component(Layer::io, {.start_module = start_clients});

}  // namespace

bool is_guarded(const zend_function& function) { return function.internal_function.handler == enter_guard; }

void guard_function(zend_function& function, Guard guard) {
    // PDO makes its drivers' methods on first use, in any thread.
    static std::mutex mutex;
    static std::map<zif_handler, Guard> guards;
    if (is_guarded(function)) return;
    guard.original = std::exchange(function.internal_function.handler, enter_guard);
    const std::lock_guard lock(mutex);
    function.internal_function.reserved[guard_slot] = &guards.try_emplace(guard.original, guard).first->second;
}

void call_in_turn(const Guard& guard, zend_object* subject, zend_execute_data* call, zval* result) {
    run_in_turn(guard.inspect, subject, guard.role, [&] { guard.original(call, result); });
}

void enter_with_subject(const Guard& guard, zend_execute_data* call, zval* result) {
    const zval* subject = Z_TYPE(call->This) == IS_OBJECT ? &call->This
                          : ZEND_CALL_NUM_ARGS(call) != 0 ? ZEND_CALL_ARG(call, 1)
                                                          : nullptr;
    if (!subject || Z_TYPE_P(subject) != IS_OBJECT) return guard.original(call, result);
    call_in_turn(guard, Z_OBJ_P(subject), call, result);
}

void enter_without_subject(const Guard& guard, zend_execute_data* call, zval* result) {
    run_in_turn(nullptr, nullptr, Role::follows, [&] { guard.original(call, result); });
}

void step_in_turn(Inspect inspect, zend_object* subject, void (*step)(void*), void* state) {
    run_in_turn(inspect, subject, Role::fetches, [&] { step(state); });
}

zend_object* object_argument(zend_execute_data* call, uint32_t position, const zend_class_entry* type) {
    if (ZEND_CALL_NUM_ARGS(call) < position) return nullptr;
    const zval* argument = ZEND_CALL_ARG(call, position);
    return Z_TYPE_P(argument) == IS_OBJECT && Z_OBJCE_P(argument) == type ? Z_OBJ_P(argument) : nullptr;
}

zend_class_entry* find_class(std::string_view lowercase_name) {
    return static_cast<zend_class_entry*>(
        zend_hash_str_find_ptr(CG(class_table), lowercase_name.data(), lowercase_name.size()));
}

zend_function* find_function(std::string_view name) {
    return static_cast<zend_function*>(zend_hash_str_find_ptr(CG(function_table), name.data(), name.size()));
}

ExceptionAside::~ExceptionAside() {
    if (!error_) return;
    EG(opline_before_exception) = thrown_at_;
    if (is_exit(error_)) std::swap(error_, EG(exception));
    if (!EG(exception)) {
        EG(exception) = error_;
    } else if (error_) {
        // This drops it if the other is an exit.
        zend_exception_set_previous(EG(exception), error_);
    }
}

bool being_stopped() {
    zend_object* error = EG(exception);
    return error && (is_exit(error) || instanceof_function(error->ce, cancellation_class));
}

void postpone_if_busy(Inspect inspect, zend_object* object) {
    if (!active_scheduler || ending == Ending::over) return;
    if (must_wait(inspect(object), Role::frees)) spawn_duty([kept = Value(object)] {});
}

void free_in_turn(Inspect inspect, zend_object_free_obj_t free, zend_object* object) {
    if (!active_scheduler || ending == Ending::over) return free(object);
    const Wire wire = inspect(object);
    if (!wire.key) return free(object);

    const ExceptionAside aside;
    Coroutine& me = *active_scheduler->current;
    me.protection++;
    const bool can_take = active_scheduler->can_switch() || !must_wait(wire, Role::frees);
    ClientLine* line = can_take ? take_turn(wire, Role::frees) : nullptr;
    // Better that the other coroutine's call fails than that its reply goes astray.
    if (!line) shutdown(inspect(object).socket, SHUT_RDWR);
    free(object);
    if (line) end_turn(*line, {}, Role::frees);
    me.protection -= me.protection != 0;
}

}  // namespace weft
