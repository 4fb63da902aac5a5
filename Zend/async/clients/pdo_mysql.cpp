#include "Zend/async/clients/mysqlnd.h"
#include "Zend/async/clients/pdo_driver.h"
#include "Zend/async/clients/statement_cache.h"

extern "C" {
#include "ext/pdo_mysql/php_pdo_mysql_int.h"
}

namespace weft {
namespace {

constexpr unsigned unknown_statement = 1243;
constexpr unsigned needs_preparing_again = 1615;

pdo_mysql_db_handle& details(const pdo_dbh_t& handle) { return *static_cast<pdo_mysql_db_handle*>(handle.driver_data); }
pdo_mysql_stmt& details(const pdo_stmt_t& statement) { return *static_cast<pdo_mysql_stmt*>(statement.driver_data); }

// The text with `?` for named parameters. This also tells the statement where each name goes.
zend_string* positional_text(pdo_stmt_t& statement) {
    statement.supports_placeholders = PDO_PLACEHOLDER_POSITIONAL;
    zend_string* text = nullptr;
    return pdo_parse_params(&statement, statement.query_string, &text) == 1 ? text
                                                                            : zend_string_copy(statement.query_string);
}

// The server may have forgotten a statement while it lay in the cache. It says so before it runs anything.
int execute_cached(pdo_stmt_t* statement) {
    if (mysql_stmt_methods.executer(statement)) return 1;
    pdo_mysql_stmt& own = details(*statement);
    const unsigned error = mysqlnd_stmt_errno(own.stmt);
    if (EG(exception) || (error != unknown_statement && error != needs_preparing_again)) return 0;

    MYSQLND_STMT* other = mysqlnd_stmt_init(own.H->server);
    zend_string* text = positional_text(*statement);
    const bool prepared = mysqlnd_stmt_prepare(other, ZSTR_VAL(text), ZSTR_LEN(text)) == PASS;
    zend_string_release(text);
    if (prepared) {
        std::swap(own.stmt, other);
        std::swap(own.stmt->data->param_bind, other->data->param_bind);
        own.stmt->data->send_types_to_server = 1;
        strcpy(statement->error_code, PDO_ERR_NONE);
    }
    mysqlnd_stmt_close(other, false);
    return prepared ? mysql_stmt_methods.executer(statement) : 0;
}

class MysqlDriver final : public PdoDriver {
    Wire inspect(const pdo_dbh_t& handle) const override { return inspect_mysql(details(handle).server->data); }

    bool has_all_rows(const pdo_stmt_t& statement) const override {
        const pdo_mysql_stmt& own = details(statement);
        const MYSQLND_RES* rows = own.result && own.stmt ? own.stmt->data->result : own.result;
        return rows && rows->stored_data;
    }

    bool exchange_insert_id(pdo_dbh_t& handle, uint64_t& id) const override {
        std::swap(details(handle).server->data->upsert_status->last_insert_id, id);
        return true;
    }

    bool prepare(pdo_dbh_prepare_func prepare, StatementCache& cache, pdo_stmt_t& statement,
                 zval* options) const override {
        static const pdo_stmt_methods cached_methods = [] {
            pdo_stmt_methods methods = mysql_stmt_methods;
            methods.executer = execute_cached;
            return methods;
        }();
        pdo_mysql_db_handle& connection = details(*statement.dbh);
        auto* cached =
            connection.emulate_prepare ? nullptr : static_cast<MYSQLND_STMT*>(cache.take(statement.query_string));
        if (!cached) return prepare(statement.dbh, statement.query_string, &statement, options);

        // Emulation sets the statement up without asking the server.
        connection.emulate_prepare = 1;
        prepare(statement.dbh, statement.query_string, &statement, options);
        connection.emulate_prepare = 0;
        zend_string_release(positional_text(statement));
        statement.methods = &cached_methods;
        details(statement).stmt = cached;
        details(statement).num_params = static_cast<int>(mysqlnd_stmt_param_count(cached));
        return true;
    }

    void* salvage(pdo_stmt_t& statement) const override {
        pdo_mysql_stmt& own = details(statement);
        const Wire wire = inspect(*statement.dbh);
        if (!own.stmt || wire.mid_reply || wire.broken || mysqlnd_stmt_errno(own.stmt) != 0 ||
            own.stmt->data->state < MYSQLND_STMT_PREPARED) {
            return nullptr;
        }
        mysqlnd_stmt_free_result(own.stmt);
        MYSQLND_STMT_DATA& data = *own.stmt->data;
        for (MYSQLND_PARAM_BIND& parameter : std::span(data.param_bind, data.param_bind ? data.param_count : 0)) {
            zval_ptr_dtor(&parameter.zv);
            ZVAL_UNDEF(&parameter.zv);
        }
        return std::exchange(own.stmt, nullptr);
    }

    // The command has no reply, so sending it costs little even if the connection is about to close.
    void discard(pdo_dbh_t& /*handle*/, void* prepared, bool /*tell_server*/) const override {
        mysqlnd_stmt_close(static_cast<MYSQLND_STMT*>(prepared), false);
    }
};

constexpr MysqlDriver driver;

}  // namespace

const PdoDriver& mysql_driver = driver;

}  // namespace weft
