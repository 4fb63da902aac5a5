#include "Zend/async/clients/pdo_driver.h"
#include "Zend/async/clients/sqlite_locks.h"
#include "Zend/async/clients/statement_cache.h"

extern "C" {
#include "ext/pdo_sqlite/php_pdo_sqlite_int.h"
#include "main/fopen_wrappers.h"
}

namespace weft {
namespace {

sqlite3* connection_of(const pdo_dbh_t& handle) { return static_cast<pdo_sqlite_db_handle*>(handle.driver_data)->db; }
pdo_sqlite_stmt& details(const pdo_stmt_t& statement) { return *static_cast<pdo_sqlite_stmt*>(statement.driver_data); }

// Whether each connection would get a database of its own.
bool is_private(std::string_view source) {
    if (source.empty() || source == ":memory:") return true;
    if (!source.starts_with("file:")) return false;
    const std::string_view path = source.substr(0, source.find('?'));
    const bool in_memory = path == "file::memory:" || source.find("mode=memory") != std::string_view::npos;
    return path == "file:" || (in_memory && source.find("cache=shared") == std::string_view::npos);
}

class SqliteDriver final : public PdoDriver {
    Wire inspect(const pdo_dbh_t& handle) const override {
        sqlite3* connection = connection_of(handle);
        check_for_abandoned_call(connection);
        return {.key = connection,
                .in_transaction = connection && sqlite3_get_autocommit(connection) == 0,
                .sqlite = connection};
    }

    bool has_all_rows(const pdo_stmt_t& /*statement*/) const override { return false; }

    Value lasting_source(const char* source) const override {
        if (is_private(source)) {
            zend_throw_exception(php_pdo_get_exception(),
                                 "A pool cannot share an in-memory or temporary SQLite database; use a file, or "
                                 "file:NAME?mode=memory&cache=shared",
                                 0);
            return {};
        }
        char path[MAXPATHLEN];
        const bool expanded = strncasecmp(source, "file:", strlen("file:")) != 0 && expand_filepath(source, path);
        return PdoDriver::lasting_source(expanded ? path : source);
    }

    bool exchange_insert_id(pdo_dbh_t& handle, uint64_t& id) const override {
        sqlite3* connection = connection_of(handle);
        const uint64_t wanted = std::exchange(id, sqlite3_last_insert_rowid(connection));
        sqlite3_set_last_insert_rowid(connection, static_cast<sqlite3_int64>(wanted));
        return true;
    }

    bool prepare(pdo_dbh_prepare_func prepare, StatementCache& cache, pdo_stmt_t& statement,
                 zval* options) const override {
        const bool plain = pdo_attr_lval(options, PDO_ATTR_CURSOR, PDO_CURSOR_FWDONLY) == PDO_CURSOR_FWDONLY;
        void* cached = plain ? cache.take(statement.query_string) : nullptr;
        // Empty text compiles to nothing.
        const bool prepared =
            prepare(statement.dbh, cached ? zend_empty_string : statement.query_string, &statement, options);
        if (cached) details(statement).stmt = static_cast<sqlite3_stmt*>(cached);
        return prepared;
    }

    void* salvage(pdo_stmt_t& statement) const override {
        sqlite3_stmt* prepared = std::exchange(details(statement).stmt, nullptr);
        if (!prepared) return nullptr;
        sqlite3_reset(prepared);
        sqlite3_clear_bindings(prepared);
        return prepared;
    }

    void discard(pdo_dbh_t& /*handle*/, void* prepared, bool /*tell_server*/) const override {
        sqlite3_finalize(static_cast<sqlite3_stmt*>(prepared));
    }
};

constexpr SqliteDriver driver;

}  // namespace

const PdoDriver& sqlite_driver = driver;

}  // namespace weft
