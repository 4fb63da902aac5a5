#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/pdo_driver.h"
#include "Zend/async/clients/postgres.h"
#include "Zend/async/clients/statement_cache.h"

extern "C" {
#include "ext/pdo_pgsql/php_pdo_pgsql_int.h"
}

namespace weft {
namespace {

// The result's columns have changed, or the statement is gone.
constexpr std::string_view stale_statement_states[] = {"0A000", "26000"};

PGconn* connection_of(const pdo_dbh_t& handle) { return static_cast<pdo_pgsql_db_handle*>(handle.driver_data)->server; }
pdo_pgsql_stmt& details(const pdo_stmt_t& statement) { return *static_cast<pdo_pgsql_stmt*>(statement.driver_data); }

bool went_stale(const pdo_stmt_t& statement) {
    return statement.error_code[0] != '\0' && is_among(statement.error_code, stale_statement_states);
}

void deallocate(const pdo_dbh_t& handle, const char* name) {
    char command[64];
    snprintf(command, sizeof command, "DEALLOCATE %s", name);
    PQclear(PQexec(connection_of(handle), command));
}

int execute_cached(pdo_stmt_t* statement) {
    if (pgsql_stmt_methods.executer(statement)) return 1;
    // In a transaction the error has already done its harm.
    if (EG(exception) || !went_stale(*statement) ||
        PQtransactionStatus(connection_of(*statement->dbh)) != PQTRANS_IDLE) {
        return 0;
    }
    deallocate(*statement->dbh, details(*statement).stmt_name);
    details(*statement).is_prepared = false;
    strcpy(statement->error_code, PDO_ERR_NONE);
    return pgsql_stmt_methods.executer(statement);
}

// The cache holds the statements' names.
class PgsqlDriver final : public PdoDriver {
    Wire inspect(const pdo_dbh_t& handle) const override { return inspect_postgres(connection_of(handle)); }

    // A bound column may open a large object.
    bool has_all_rows(const pdo_stmt_t& statement) const override {
        return details(statement).result && !details(statement).cursor_name && !statement.bound_columns;
    }

    bool prepare(pdo_dbh_prepare_func prepare, StatementCache& cache, pdo_stmt_t& statement,
                 zval* options) const override {
        static const pdo_stmt_methods cached_methods = [] {
            pdo_stmt_methods methods = pgsql_stmt_methods;
            methods.executer = execute_cached;
            return methods;
        }();
        if (!prepare(statement.dbh, statement.query_string, &statement, options)) return false;
        pdo_pgsql_stmt& own = details(statement);
        if (void* name = own.stmt_name ? cache.take(statement.query_string) : nullptr) {
            efree(std::exchange(own.stmt_name, static_cast<char*>(name)));
            own.is_prepared = true;
            statement.methods = &cached_methods;
        }
        return true;
    }

    void* salvage(pdo_stmt_t& statement) const override {
        pdo_pgsql_stmt& own = details(statement);
        return own.is_prepared && !went_stale(statement) ? std::exchange(own.stmt_name, nullptr) : nullptr;
    }

    void discard(pdo_dbh_t& handle, void* prepared, bool tell_server) const override {
        if (tell_server) deallocate(handle, static_cast<char*>(prepared));
        efree(prepared);
    }
};

constexpr PgsqlDriver driver;

}  // namespace

const PdoDriver& pgsql_driver = driver;

}  // namespace weft
