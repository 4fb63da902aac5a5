#include "Zend/async/clients/pdo_facade.h"

namespace weft {
namespace {

constexpr zend_long default_max_connections = 10;

struct Call {
    zend_object* facade() const { return Z_OBJ(frame->This); }
    pdo_dbh_t& handle() const { return *php_pdo_dbh_fetch_inner(facade()); }
    uint32_t count() const { return ZEND_CALL_NUM_ARGS(frame); }
    zval* argument(uint32_t position) const { return ZEND_CALL_ARG(frame, position); }
    bool returned_true() const { return !EG(exception) && Z_TYPE_P(result) == IS_TRUE; }
    void run_original() const { guard.original(frame, result); }

    const Guard& guard;
    zend_execute_data* frame;
    zval* result;
    PdoPool& pool;
    Session& session;
};

void throw_pdo(const char* message) { zend_throw_exception(php_pdo_get_exception(), message, 0); }

// Moves the handle's error, if any, into an array as errorInfo() returns it.
Value take_error(pdo_dbh_t* dbh) {
    Value error;
    const char* state = dbh->query_stmt ? dbh->query_stmt->error_code : dbh->error_code;
    if (state[0] != '\0' && strcmp(state, PDO_ERR_NONE) != 0) {
        array_init(error.get());
        add_next_index_string(error.get(), state);
        if (dbh->methods->fetch_err) dbh->methods->fetch_err(dbh, dbh->query_stmt, error.get());
        while (zend_hash_num_elements(error.array()) < 3) add_next_index_null(error.get());
    }
    PDO_DBH_CLEAR_ERR();
    return error;
}

// Runs the method with the session's connection as `$this`.
void forward(const Call& call) {
    PooledConnection* connection = call.pool.begin_call(call.session, call.guard.role);
    if (!connection) return;
    {
        // The cycle collector takes the frame to own its `$this`.
        const Value borrowed = connection->object;
        zend_object* facade = std::exchange(Z_OBJ(call.frame->This), borrowed.object());
        call_in_turn(call.guard, borrowed.object(), call.frame, call.result);
        Z_OBJ(call.frame->This) = facade;
    }
    // A Fiber can bring the call to its end after its coroutine's.
    Value error = take_error(&connection->handle);
    if (connection->session) connection->session->error = std::move(error);
    call.pool.end_call(*connection);
}

void answer_itself(const Call& call) {
    call.run_original();
    call.session.error = take_error(&call.handle());
}

void error_info(const Call& call) {
    if (call.count() != 0) return call.run_original();
    if (call.session.error) return call.session.error.copy_to(call.result);
    array_init(call.result);
    add_next_index_string(call.result, PDO_ERR_NONE);
    add_next_index_null(call.result);
    add_next_index_null(call.result);
}

void error_code(const Call& call) {
    if (call.count() != 0) return call.run_original();
    if (!call.session.error) {
        ZVAL_STRING(call.result, PDO_ERR_NONE);
    } else {
        ZVAL_COPY(call.result, items_of(call.session.error).data());
    }
}

void in_transaction(const Call& call) {
    if (call.count() != 0) return call.run_original();
    if (PooledConnection* connection = call.session.connection) call.pool.settle(*connection);
    const PooledConnection* connection = call.session.connection;
    ZVAL_BOOL(call.result, call.session.lost_transaction || (connection && connection->inspect().in_transaction));
}

// Returns whether there was one.
bool end_lost_transaction(const Call& call) {
    if (PooledConnection* connection = call.session.connection) call.pool.settle(*connection);
    if (!call.session.lost_transaction) return false;
    if (PooledConnection* connection = call.session.connection) {
        connection->calls++;
        connection->roll_back_leftovers();
        call.pool.end_call(*connection);
    }
    call.session.lost_transaction = false;
    return true;
}

void begin_transaction(const Call& call) {
    end_lost_transaction(call);
    if (!EG(exception)) forward(call);
}

void commit(const Call& call) {
    if (!end_lost_transaction(call)) {
        forward(call);
        call.session.lost_transaction = false;
    } else if (!EG(exception)) {
        throw_pdo("The transaction was rolled back, because its connection was lost");
    }
}

void roll_back(const Call& call) {
    if (end_lost_transaction(call)) {
        ZVAL_TRUE(call.result);
        return;
    }
    forward(call);
    call.session.lost_transaction = false;
}

void last_insert_id(const Call& call) {
    if (!call.session.lost_insert_id) return forward(call);
    throw_pdo(
        "The connection that knew the last insert id has gone back to the pool; "
        "call lastInsertId() straight after the insert or inside a transaction, or use RETURNING");
}

// Those that PDO keeps in the handle, without the driver.
bool is_generic(zend_long attribute) {
    switch (attribute) {
        case PDO_ATTR_CASE:
        case PDO_ATTR_DEFAULT_FETCH_MODE:
        case PDO_ATTR_DRIVER_NAME:
        case PDO_ATTR_ERRMODE:
        case PDO_ATTR_ORACLE_NULLS:
        case PDO_ATTR_PERSISTENT:
        case PDO_ATTR_STATEMENT_CLASS:
        case PDO_ATTR_STRINGIFY_FETCHES:
            return true;
        default:
            return false;
    }
}

// Negative if it is missing or of the wrong type.
zend_long attribute_of(zend_execute_data* frame) {
    if (ZEND_CALL_NUM_ARGS(frame) == 0) return -1;
    zval* given = ZEND_CALL_ARG(frame, 1);
    return Z_TYPE_P(given) == IS_LONG || Z_TYPE_P(given) == IS_STRING ? zval_get_long(given) : -1;
}

bool is_pool_attribute(zend_long attribute) { return attribute >= pool_enabled && attribute <= pool_cache_size; }

void get_attribute(const Call& call) { is_generic(attribute_of(call.frame)) ? answer_itself(call) : forward(call); }

// A callable becomes a closure, since it may be one only in the caller's scope.
Value lasting_arguments(const Call& call) {
    Value arguments;
    for (uint32_t position = 1; position <= call.count(); position++) {
        zval* argument = call.argument(position);
        Value lasting(argument);
        if ((ZEND_TYPE_FULL_MASK(call.frame->func->common.arg_info[position - 1].type) & MAY_BE_CALLABLE) &&
            Z_TYPE_P(argument) != IS_NULL) {
            lasting.reset();
            zend_call_method_with_1_params(nullptr, zend_ce_closure, nullptr, "fromcallable", lasting.get(), argument);
        }
        append(arguments, std::move(lasting));
    }
    return arguments;
}

void set_attribute(const Call& call) {
    const zend_long attribute = attribute_of(call.frame);
    if (is_pool_attribute(attribute)) return throw_pdo("The attributes of a pool can only be given to the constructor");
    const bool generic = is_generic(attribute) && attribute != PDO_ATTR_DRIVER_NAME && attribute != PDO_ATTR_PERSISTENT;
    generic ? answer_itself(call) : forward(call);
    if (!call.returned_true()) return;
    call.pool.remember(Value(call.argument(1)), "setattribute", lasting_arguments(call));
    // The coroutine's open statements obey it at once.
    if (!call.session.connection) return;
    if (PooledConnection* connection = call.pool.begin_call(call.session, Role::follows))
        call.pool.end_call(*connection);
}

// Registers a callback on this connection, to check the arguments, and then on every other.
// SQLite tells functions apart by name and by the count of arguments, which is at `count_position`.
template <const char* const& method, uint32_t count_position = 0>
void register_callback(const Call& call) {
    const bool named = call.count() > 1 && Z_TYPE_P(call.argument(1)) == IS_STRING;
    const zend_long arity =
        count_position != 0 && call.count() >= count_position ? zval_get_long(call.argument(count_position)) : -1;
    Value key;
    ZVAL_STR(key.get(), zend_strpprintf(0, "%s %s/" ZEND_LONG_FMT, count_position != 0 ? "function" : method,
                                        named ? Z_STRVAL_P(call.argument(1)) : "", arity));
    zend_str_tolower(Z_STRVAL_P(key.get()), Z_STRLEN_P(key.get()));
    if (named && call.pool.remembers(key)) {
        zend_throw_exception_ex(php_pdo_get_exception(), 0, "%s is already registered with the pool",
                                Z_STRVAL_P(call.argument(1)));
        return;
    }
    forward(call);
    if (EG(exception) || Z_TYPE_P(call.result) == IS_FALSE) return;
    call.pool.remember(std::move(key), method, lasting_arguments(call));
}

constexpr const char* create_function = "createfunction";
constexpr const char* create_aggregate = "createaggregate";
constexpr const char* create_collation = "createcollation";
constexpr const char* set_notice_callback = "setnoticecallback";

void refuse(const Call& call) {
    zend_throw_exception_ex(php_pdo_get_exception(), 0, "%s() works on one connection, so a pool does not support it",
                            ZSTR_VAL(call.frame->func->common.function_name));
}

template <void (*pooled)(const Call&)>
void enter(const Guard& guard, zend_execute_data* frame, zval* result) {
    if (!is_facade(*Z_PDO_DBH_P(&frame->This))) return enter_with_subject(guard, frame, result);
    PdoPool* pool = pool_of(Z_OBJ(frame->This));
    if (!pool) return throw_pdo("The pool is closed");
    pooled({guard, frame, result, *pool, pool->session()});
}

void enter_get_attribute(const Guard& guard, zend_execute_data* frame, zval* return_value) {
    const zend_long attribute = attribute_of(frame);
    if (!is_pool_attribute(attribute)) return enter<get_attribute>(guard, frame, return_value);
    const PdoPool* pool = pool_of(Z_OBJ(frame->This));
    if (!pool || attribute == pool_enabled) RETURN_BOOL(pool != nullptr);
    if (attribute == pool_min) RETURN_LONG(pool->limits.min);
    if (attribute == pool_max) RETURN_LONG(pool->limits.max);
    char message[128];
    snprintf(message, sizeof message,
             "PDO::ATTR_POOL_%s is a construction-only attribute and cannot be read at runtime",
             attribute == pool_cache_size ? "STMT_CACHE_SIZE" : "HEALTHCHECK_INTERVAL");
    pdo_error_type unsupported = "IM001";
    pdo_raise_impl_error(Z_PDO_DBH_P(&frame->This), nullptr, unsupported, message);
    RETURN_FALSE;
}

// These read or set memory only, so on an ordinary PDO they need no turn.
template <void (*pooled)(const Call&)>
void enter_freely(const Guard& guard, zend_execute_data* frame, zval* result) {
    is_facade(*Z_PDO_DBH_P(&frame->This)) ? enter<pooled>(guard, frame, result) : guard.original(frame, result);
}

void close_facade(pdo_dbh_t* handle) {
    const auto pool = Ref<PdoPool>::adopt(static_cast<PdoPool*>(std::exchange(handle->driver_data, nullptr)));
    if (pool) pool->shut();
}

// Only a connection knows the methods that a plain PDO has for its driver, such as sqliteCreateFunction().
const zend_function_entry* driver_methods(pdo_dbh_t* handle, int kind) {
    auto* pool = static_cast<PdoPool*>(handle->driver_data);
    if (!pool || PdoDriver::of(handle->driver) == &mysql_driver) return nullptr;
    PooledConnection* connection = pool->begin_call(pool->session(), Role::follows);
    if (!connection) return nullptr;
    const zend_function_entry* methods = connection->handle.methods->get_driver_methods(&connection->handle, kind);
    pool->end_call(*connection);
    return methods;
}

constexpr pdo_dbh_methods facade_methods = [] {
    pdo_dbh_methods methods{};
    methods.closer = close_facade;
    // Each connection is opened with the constructor's attributes.
    methods.set_attribute = [](pdo_dbh_t* /*handle*/, zend_long /*attribute*/, zval* /*value*/) { return true; };
    methods.get_driver_methods = driver_methods;
    return methods;
}();

// Negative if it threw.
zend_long size_option(zval* options, PoolAttribute attribute, const char* name, zend_long least, zend_long usual) {
    zval* given = zend_hash_index_find_deref(Z_ARRVAL_P(options), attribute);
    zend_long size = usual;
    if (EG(exception) || (given && !pdo_get_long_param(&size, given))) return -1;
    if (size >= least) return size;
    zend_value_error("PDO::ATTR_POOL_%s must be at least " ZEND_LONG_FMT, name, least);
    return -1;
}

Value connect_arguments(const pdo_dbh_t& handle, const pdo_driver_t& driver, const Value& source, zval* options) {
    Value arguments;
    array_init(arguments.get());
    add_next_index_str(arguments.get(), zend_strpprintf(0, "%s:%s", driver.driver_name, Z_STRVAL_P(source.get())));
    for (const char* credential : {handle.username, handle.password}) {
        credential ? add_next_index_string(arguments.get(), credential) : add_next_index_null(arguments.get());
    }
    zend_array* plain_options = zend_array_dup(Z_ARRVAL_P(options));
    zend_hash_index_del(plain_options, pool_enabled);
    add_next_index_array(arguments.get(), plain_options);
    return arguments;
}

}  // namespace

bool is_facade(const pdo_dbh_t& handle) { return handle.methods == &facade_methods; }

PdoPool* pool_of(zend_object* pdo) {
    const pdo_dbh_t& handle = *php_pdo_dbh_fetch_inner(pdo);
    return is_facade(handle) ? static_cast<PdoPool*>(handle.driver_data) : nullptr;
}

bool open_facade(pdo_dbh_t& handle, const pdo_driver_t& driver, zval* options) {
    const PdoDriver* known = PdoDriver::of(&driver);
    if (!known) {
        zend_throw_exception_ex(php_pdo_get_exception(), 0, "The %s driver does not support pools", driver.driver_name);
        return false;
    }
    constexpr zend_long longest_interval = ZEND_LONG_MAX / 1000;
    ResourcePool::Options sizes;
    sizes.min = size_option(options, pool_min, "MIN", 0, 0);
    sizes.max = size_option(options, pool_max, "MAX", std::max<zend_long>(sizes.min, 1),
                            std::max(sizes.min, default_max_connections));
    sizes.check_interval_ms =
        std::min(size_option(options, pool_check_interval, "HEALTHCHECK_INTERVAL", 0, 0), longest_interval) * 1000;
    const zend_long cache_size = size_option(options, pool_cache_size, "STMT_CACHE_SIZE", 0, 0);
    const Value source = EG(exception) ? Value() : known->lasting_source(handle.data_source);
    if (!source) return false;

    Ref<PdoPool> pool =
        create<PdoPool, ResourcePool>(handle, connect_arguments(handle, driver, source, options), sizes, cache_size);
    pool->open(sizes);
    if (EG(exception)) return false;
    handle.methods = &facade_methods;
    handle.driver_data = pool.leak();
    return true;
}

Guard::Entrance pdo_entrance(std::string_view method) {
    static constexpr std::pair<std::string_view, Guard::Entrance> special[] = {
        {"errorCode", enter_freely<error_code>},
        {"errorInfo", enter_freely<error_info>},
        {"inTransaction", enter<in_transaction>},
        {"beginTransaction", enter<begin_transaction>},
        {"commit", enter<commit>},
        {"rollBack", enter<roll_back>},
        {"lastInsertId", enter<last_insert_id>},
        {"getAttribute", enter_get_attribute},
        {"setAttribute", enter<set_attribute>},
        {"createFunction", enter<register_callback<create_function, 3>>},
        {"sqliteCreateFunction", enter<register_callback<create_function, 3>>},
        {"createAggregate", enter<register_callback<create_aggregate, 4>>},
        {"sqliteCreateAggregate", enter<register_callback<create_aggregate, 4>>},
        {"createCollation", enter<register_callback<create_collation>>},
        {"sqliteCreateCollation", enter<register_callback<create_collation>>},
        {"setNoticeCallback", enter<register_callback<set_notice_callback>>},
        {"pgsqlSetNoticeCallback", enter<register_callback<set_notice_callback>>},
        {"loadExtension", enter<refuse>},
        {"openBlob", enter<refuse>},
    };
    for (const auto& [name, entrance] : special) {
        if (method == name) return entrance;
    }
    return enter<forward>;
}

}  // namespace weft
