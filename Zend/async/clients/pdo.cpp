// Which of PDO's calls take turns, and where the pool comes in.

#include "Zend/async/clients/hooks.h"
#include "Zend/async/clients/pdo_facade.h"
#include "Zend/async/clients/sqlite_locks.h"

namespace weft {
namespace {

zend_class_entry* statement_class = nullptr;
zend_object_get_method_t get_original_method = nullptr;
zend_object_free_obj_t free_plain_statement = nullptr;
zend_object_free_obj_t free_guarded_statement = nullptr;

bool is_on(zval* options, zend_long attribute) {
    zval* value =
        options && Z_TYPE_P(options) == IS_ARRAY ? zend_hash_index_find(Z_ARRVAL_P(options), attribute) : nullptr;
    return value && zend_is_true(value);
}

Wire inspect_handle(const pdo_dbh_t* handle) {
    if (!handle || !handle->driver || !handle->driver_data || is_facade(*handle)) return {};
    const PdoDriver* driver = PdoDriver::of(handle->driver);
    return driver ? driver->inspect(*handle) : Wire{.key = handle};
}

Wire inspect_registry(zend_object* /*object*/) { return {.key = &EG(persistent_list)}; }

void enter_constructor(const Guard& guard, zend_execute_data* call, zval* result) {
    zval* options = ZEND_CALL_NUM_ARGS(call) == 4 ? ZEND_CALL_ARG(call, 4) : nullptr;
    if (Z_TYPE(call->This) == IS_OBJECT) {
        const pdo_dbh_t& handle = *Z_PDO_DBH_P(&call->This);
        if (is_facade(handle) || PooledConnection::of(handle) || (handle.methods && is_on(options, pool_enabled))) {
            return zend_throw_error(nullptr, "Cannot call constructor twice");
        }
    }
    if (!is_on(options, PDO_ATTR_PERSISTENT)) return enter_without_subject(guard, call, result);
    if (is_on(options, pool_enabled)) {
        zend_throw_exception(php_pdo_get_exception(), "PDO::ATTR_POOL_ENABLED cannot be used with PDO::ATTR_PERSISTENT",
                             0);
        return;
    }
    // One at a time, or a second connection under the same name would close the first.
    call_in_turn(guard, nullptr, call, result);
}

void guard_handle_method(zend_function& method) {
    const std::string_view name = name_of(method);
    if (name == "__construct" || name == "connect")
        return guard_function(method, {enter_constructor, inspect_registry});
    if (name == "getAvailableDrivers" || name == "getPool") return;
    static constexpr std::string_view following[] = {
        "errorCode",    "errorInfo", "escapeIdentifier", "getAttribute", "getWarningCount", "inTransaction",
        "lastInsertId", "quote",     "rollBack",         "setAttribute"};
    guard_function(method, {pdo_entrance(name), inspect_pdo, is_among(name, following) ? Role::follows : Role::starts});
}

void guard_statement_method(zend_function& method) {
    const std::string_view name = name_of(method);
    const auto guard = [&](Role role) { guard_function(method, {enter_with_subject, inspect_pdo, role}); };
    if (name == "execute") return guard(Role::starts);
    if (name.starts_with("fetch")) return guard(Role::fetches);
    if (name.starts_with("bind")) return guard(name == "bindColumn" ? Role::follows : Role::sets_up);
    if (name == "closeCursor" || name == "getColumnMeta" || name == "nextRowset") guard(Role::follows);
}

// PDO makes a driver's prefixed methods, such as pgsqlCopyToArray(), for each handle.
zend_function* get_method(zend_object** object, zend_string* name, const zval* key) {
    zend_function* method = get_original_method(object, name, key);
    if (method && method->type == ZEND_INTERNAL_FUNCTION && (method->common.fn_flags & ZEND_ACC_NEVER_CACHE) &&
        !is_guarded(*method)) {
        guard_handle_method(*method);
    }
    return method;
}

PooledConnection* pooled_connection_of(const pdo_stmt_t& statement) {
    const pdo_dbh_t* handle = handle_of(statement);
    return handle && statement.methods ? PooledConnection::of(*handle) : nullptr;
}

// In its turn.
void recycle_and_free(zend_object* object) {
    pdo_stmt_t& statement = *php_pdo_stmt_fetch_object(object);
    if (PooledConnection* connection = pooled_connection_of(statement)) connection->recycle(statement);
    free_plain_statement(object);
}

void free_statement(zend_object* object) {
    PooledConnection* connection = pooled_connection_of(*php_pdo_stmt_fetch_object(object));
    // At the end of the request, objects are freed in any order.
    if (!connection || !connection->lender || (OBJ_FLAGS(connection->lender->php()) & IS_OBJ_FREE_CALLED)) {
        return free_guarded_statement(object);
    }
    connection->calls++;
    free_guarded_statement(object);
    connection->lender->end_call(*connection);
}

void ZEND_FASTCALL get_pool(INTERNAL_FUNCTION_PARAMETERS) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (PdoPool* pool = pool_of(Z_OBJ_P(ZEND_THIS))) RETURN_OBJ_COPY(pool->php());
}

// Tentative, so that a subclass with a getPool() of its own still compiles.
ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_OBJ_INFO_EX(get_pool_signature, 0, 0, Async\\Pool, 1)
ZEND_END_ARG_INFO()

const zend_function_entry pool_methods[] = {
    ZEND_RAW_FENTRY("getPool", get_pool, get_pool_signature, ZEND_ACC_PUBLIC, nullptr, nullptr) ZEND_FE_END};

}  // namespace

const PdoDriver* PdoDriver::of(const pdo_driver_t* driver) {
    const std::string_view name(driver->driver_name, driver->driver_name_len);
    return name == "mysql"    ? &mysql_driver
           : name == "pgsql"  ? &pgsql_driver
           : name == "sqlite" ? &sqlite_driver
                              : nullptr;
}

Value PdoDriver::lasting_source(const char* source) const {
    Value copy;
    ZVAL_STRING(copy.get(), source);
    return copy;
}

pdo_dbh_t* handle_of(const pdo_stmt_t& statement) {
    // The statement of a failed query() has no reference: the handle owns it.
    const zval& owner = statement.database_object_handle;
    return Z_TYPE(owner) == IS_OBJECT && (OBJ_FLAGS(Z_OBJ(owner)) & IS_OBJ_FREE_CALLED) ? nullptr : statement.dbh;
}

Wire inspect_pdo(zend_object* object) {
    if (object->handlers != statement_class->default_object_handlers) {
        return inspect_handle(php_pdo_dbh_fetch_inner(object));
    }
    const pdo_stmt_t& statement = *php_pdo_stmt_fetch_object(object);
    Wire wire = inspect_handle(handle_of(statement));
    const PdoDriver* driver = wire.key && statement.driver_data ? PdoDriver::of(statement.dbh->driver) : nullptr;
    wire.buffered = driver && driver->has_all_rows(statement);
    return wire;
}

void guard_pdo() {
    zend_class_entry* pdo = php_pdo_get_dbh_ce();
    void* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_PTR(CG(class_table), entry) {
        auto* type = static_cast<zend_class_entry*>(entry);
        if (type == pdo || type->parent == pdo) each_method(*type, guard_handle_method);
    }
    ZEND_HASH_FOREACH_END();
    auto& handlers = *const_cast<zend_object_handlers*>(pdo->default_object_handlers);
    get_original_method = std::exchange(handlers.get_method, get_method);
    guard_destruction<inspect_pdo, 0>(handlers);

    statement_class = find_class("pdostatement");
    each_method(*statement_class, guard_statement_method);
    GuardedIteration<inspect_pdo>::install(*statement_class);
    auto& statement_handlers = *const_cast<zend_object_handlers*>(statement_class->default_object_handlers);
    free_plain_statement = std::exchange(statement_handlers.free_obj, recycle_and_free);
    guard_destruction<inspect_pdo, 1>(statement_handlers);
    free_guarded_statement = std::exchange(statement_handlers.free_obj, free_statement);
}

}  // namespace weft

using namespace weft;

void weft_pdo_started(zend_class_entry* pdo) {
    static constexpr std::pair<std::string_view, PoolAttribute> constants[] = {
        {"ATTR_POOL_ENABLED", pool_enabled},
        {"ATTR_POOL_MIN", pool_min},
        {"ATTR_POOL_MAX", pool_max},
        {"ATTR_POOL_HEALTHCHECK_INTERVAL", pool_check_interval},
        {"ATTR_POOL_STMT_CACHE_SIZE", pool_cache_size},
    };
    for (const auto& [name, value] : constants) zend_declare_class_constant_long(pdo, name.data(), name.size(), value);
    zend_register_functions(pdo, pool_methods, &pdo->function_table, MODULE_PERSISTENT);
}

bool weft_pdo_open(pdo_dbh_t* handle, void* driver, zval* options) {
    const auto& chosen = *static_cast<const pdo_driver_t*>(driver);
    if (PdoDriver::of(&chosen) == &sqlite_driver) hook_sqlite_sleep();
    return is_on(options, pool_enabled) ? open_facade(*handle, chosen, options)
                                        : chosen.db_handle_factory(handle, options) != 0;
}

bool weft_pdo_is_alive(pdo_dbh_t* handle) {
    if (!active_scheduler) return handle->methods->check_liveness(handle) == SUCCESS;
    const Wire wire = inspect_handle(handle);
    if (must_wait(wire, Role::frees)) return true;
    ClientLine* line = take_turn(wire, Role::frees);
    const bool alive = handle->methods->check_liveness(handle) == SUCCESS;
    end_turn(*line, {}, Role::frees);
    return alive;
}
