// Which of mysqli's calls take turns, and how.

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/hooks.h"
#include "Zend/async/clients/mysqlnd.h"

extern "C" {
#include "ext/mysqli/php_mysqli.h"
#include "ext/mysqli/php_mysqli_structs.h"
}

namespace weft {
namespace {

// Names without `mysqli_` or `stmt_`. What is not here only reads memory.
constexpr std::string_view starting[] = {
    "autocommit", "begin_transaction", "change_user",  "commit",  "connect",           "__construct", "dump_debug_info",
    "execute",    "execute_query",     "get_warnings", "kill",    "multi_query",       "ping",        "prepare",
    "query",      "real_connect",      "real_query",   "refresh", "release_savepoint", "rollback",    "savepoint",
    "select_db",  "set_charset",       "stat"};
constexpr std::string_view setting_up[] = {"attr_set", "bind_param", "send_long_data"};
constexpr std::string_view following[] = {"bind_result", "data_seek",    "free",        "free_result",
                                          "get_result",  "more_results", "next_result", "reap_async_query",
                                          "reset",       "store_result", "use_result"};
constexpr std::string_view fetching[] = {"fetch",        "fetch_all",    "fetch_array", "fetch_assoc",
                                         "fetch_column", "fetch_object", "fetch_row"};

const zend_object_handlers* link_handlers = nullptr;
const zend_object_handlers* statement_handlers = nullptr;
const zend_object_handlers* result_handlers = nullptr;

template <class T>
T* contents(zend_object* object, const zend_object_handlers* kind) {
    if (object->handlers != kind) return nullptr;
    const auto* resource = static_cast<MYSQLI_RESOURCE*>(php_mysqli_fetch_object(object)->ptr);
    return resource ? static_cast<T*>(resource->ptr) : nullptr;
}

Wire inspect_mysqli(zend_object* object) {
    if (!object) return {};
    if (const auto* link = contents<MY_MYSQL>(object, link_handlers)) {
        return inspect_mysql(link->mysql ? link->mysql->data : nullptr);
    }
    if (const auto* result = contents<MYSQLND_RES>(object, result_handlers)) {
        return result->unbuf ? inspect_mysql(result->conn) : Wire{.buffered = true};
    }
    const auto* statement = contents<MY_STMT>(object, statement_handlers);
    if (!statement || !statement->stmt) return {};
    const MYSQLND_STMT_DATA& data = *statement->stmt->data;
    Wire wire = inspect_mysql(data.conn);
    wire.buffered = data.state > MYSQLND_STMT_WAITING_USE_OR_STORE && data.result && data.result->stored_data;
    return wire;
}

// `new mysqli_stmt($link, $query)` and `new mysqli_result($link)` use the link's connection.
void enter_dependant(const Guard& guard, zend_execute_data* call, zval* result) {
    const zval* link = ZEND_CALL_NUM_ARGS(call) != 0 ? ZEND_CALL_ARG(call, 1) : nullptr;
    call_in_turn(guard, link && Z_TYPE_P(link) == IS_OBJECT ? Z_OBJ_P(link) : nullptr, call, result);
}

void guard_by_name(zend_function& function) {
    std::string_view name = name_of(function);
    const zend_class_entry* owner = function.common.scope;
    const auto guard = [&](Guard::Entrance enter, Role role) {
        guard_function(function, {enter, inspect_mysqli, role});
    };
    if (name == "mysqli_connect" || name == "mysqli_poll" || name == "poll") {
        return guard(enter_without_subject, Role::follows);
    }
    if (name == "__construct" && owner != mysqli_link_class_entry) {
        return guard(enter_dependant, owner == mysqli_stmt_class_entry ? Role::starts : Role::follows);
    }
    for (const std::string_view prefix : {"mysqli_", "stmt_"}) {
        if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
    }
    if (is_among(name, starting)) return guard(enter_with_subject, Role::starts);
    if (is_among(name, setting_up)) return guard(enter_with_subject, Role::sets_up);
    if (is_among(name, following)) return guard(enter_with_subject, Role::follows);
    if (is_among(name, fetching)) return guard(enter_with_subject, Role::fetches);
    if (name == "close") guard(enter_with_subject, owner == mysqli_result_class_entry ? Role::follows : Role::frees);
}

}  // namespace

void guard_mysqli() {
    each_function(mysqli_module_entry.functions, guard_by_name);
    for (zend_class_entry* type : {mysqli_link_class_entry, mysqli_stmt_class_entry, mysqli_result_class_entry}) {
        each_method(*type, guard_by_name);
    }
    GuardedIteration<inspect_mysqli>::install(*mysqli_result_class_entry);
}

}  // namespace weft

void weft_mysqli_started(zend_object_handlers* link, zend_object_handlers* statement, zend_object_handlers* result) {
    using namespace weft;
    link_handlers = link;
    statement_handlers = statement;
    result_handlers = result;
    guard_destruction<inspect_mysqli, 0>(*link);
    guard_destruction<inspect_mysqli, 1>(*statement);
    guard_destruction<inspect_mysqli, 2>(*result);
}
