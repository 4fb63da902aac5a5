// Which of the pgsql extension's calls take turns, and how.

#include <string>

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/postgres.h"

#define PHP_PGSQL_PRIVATE
extern "C" {
#include "ext/pgsql/php_pgsql.h"
}

namespace weft {
namespace {

// Names without `pg_`, old aliases last. What is not here only reads memory.
constexpr std::string_view starting[] = {"change_password",
                                         "connection_reset",
                                         "convert",
                                         "copy_from",
                                         "copy_to",
                                         "delete",
                                         "execute",
                                         "field_table",
                                         "field_type",
                                         "insert",
                                         "jit",
                                         "lo_close",
                                         "lo_create",
                                         "lo_export",
                                         "lo_import",
                                         "lo_open",
                                         "lo_read",
                                         "lo_read_all",
                                         "lo_seek",
                                         "lo_tell",
                                         "lo_truncate",
                                         "lo_unlink",
                                         "lo_write",
                                         "meta_data",
                                         "ping",
                                         "prepare",
                                         "query",
                                         "query_params",
                                         "select",
                                         "send_execute",
                                         "send_prepare",
                                         "send_query",
                                         "send_query_params",
                                         "set_client_encoding",
                                         "update",
                                         "exec",
                                         "fieldtype",
                                         "loclose",
                                         "locreate",
                                         "loexport",
                                         "loimport",
                                         "loopen",
                                         "loread",
                                         "loreadall",
                                         "lounlink",
                                         "lowrite",
                                         "setclientencoding"};
constexpr std::string_view following[] = {"cancel_query",  "connect_poll", "connection_busy", "consume_input",
                                          "end_copy",      "flush",        "get_notify",      "last_error",
                                          "put_copy_data", "put_copy_end", "put_line",        "transaction_status"};

zend_class_entry* link_class = nullptr;
zend_class_entry* result_class = nullptr;
zend_class_entry* large_object_class = nullptr;

template <class T>
T& contents(zend_object* object) {
    return *reinterpret_cast<T*>(reinterpret_cast<char*>(object) - offsetof(T, std));
}

Wire inspect_pgsql(zend_object* object) {
    if (!object) return {};
    if (object->ce == link_class) return inspect_postgres(contents<pgsql_link_handle>(object).conn);
    // These may have outlived their connection.
    if (object->ce == result_class) return {.key = contents<pgsql_result_handle>(object).conn};
    return {.key = contents<pgLofp>(object).conn};
}

void enter_link(const Guard& guard, zend_execute_data* call, zval* result) {
    zend_object* subject = PGG(default_link);
    for (const zend_class_entry* type : {link_class, result_class, large_object_class}) {
        if (zend_object* given = object_argument(call, 1, type)) subject = given;
    }
    call_in_turn(guard, subject, call, result);
}

// The connection that pg_pconnect() is about to reset and share, under the name that upstream gives it.
PGconn* persistent_connection(zend_execute_data* call) {
    const uint32_t count = ZEND_CALL_NUM_ARGS(call);
    if (count == 0 || Z_TYPE_P(ZEND_CALL_ARG(call, 1)) != IS_STRING) return nullptr;
    const zend_long flags =
        count > 1 && Z_TYPE_P(ZEND_CALL_ARG(call, 2)) == IS_LONG ? Z_LVAL_P(ZEND_CALL_ARG(call, 2)) : 0;
    const zend_string* address = Z_STR_P(ZEND_CALL_ARG(call, 1));
    const std::string name = "pgsql" + std::string(ZSTR_VAL(address), ZSTR_LEN(address)) + '_' +
                             std::to_string(flags & ~PGSQL_CONNECT_FORCE_NEW);
    const auto* entry =
        static_cast<zend_resource*>(zend_hash_str_find_ptr(&EG(persistent_list), name.data(), name.size()));
    return entry ? static_cast<PGconn*>(entry->ptr) : nullptr;
}

// One at a time, or a second connection under the same name would close the first.
void enter_pconnect(const Guard& guard, zend_execute_data* call, zval* result) {
    if (!active_scheduler) return guard.original(call, result);
    ClientLine* registry = take_turn({.key = &EG(persistent_list)}, Role::starts);
    if (!registry) return;
    PGconn* shared = persistent_connection(call);
    if (ClientLine* line = take_turn({.key = shared ? static_cast<void*>(shared) : call}, Role::starts)) {
        guard.original(call, result);
        end_turn(*line, {}, Role::starts);
    }
    end_turn(*registry, {}, Role::starts);
}

void guard_by_name(zend_function& function) {
    const std::string_view name = name_of(function).substr(std::string_view("pg_").size());
    const auto guard = [&](Guard::Entrance enter, Role role) {
        guard_function(function, {enter, inspect_pgsql, role});
    };
    if (name == "connect") return guard(enter_without_subject, Role::follows);
    if (name == "pconnect") return guard(enter_pconnect, Role::starts);
    // Programs often stop at the first result, and libpq discards what is left.
    if (name == "get_result") return guard(enter_link, Role::ends);
    if (name == "close") return guard(enter_link, Role::frees);
    if (is_among(name, following)) return guard(enter_link, Role::follows);
    if (is_among(name, starting)) guard(enter_link, Role::starts);
}

}  // namespace

void guard_pgsql() {
    link_class = find_class("pgsql\\connection");
    result_class = find_class("pgsql\\result");
    large_object_class = find_class("pgsql\\lob");
    each_function(pgsql_module_entry.functions, guard_by_name);
    guard_destruction<inspect_pgsql>(*const_cast<zend_object_handlers*>(link_class->default_object_handlers));
}

}  // namespace weft
