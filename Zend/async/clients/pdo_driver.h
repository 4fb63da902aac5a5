#pragma once

// What we need to know about each of PDO's built-in drivers, beyond its method table.

#include <string_view>

#include "Zend/async/clients/turn.h"

extern "C" {
#include "ext/pdo/php_pdo.h"
#include "ext/pdo/php_pdo_driver.h"
#include "ext/pdo/php_pdo_error.h"
}

namespace weft {

class StatementCache;

class PdoDriver {
public:
    // Null for a driver that is not built in, or a handle that is not connected.
    static const PdoDriver* of(const pdo_driver_t* driver);

    virtual Wire inspect(const pdo_dbh_t& handle) const = 0;
    // Whether fetching needs no connection.
    virtual bool has_all_rows(const pdo_stmt_t& statement) const = 0;

    // The rest is for the pool.

    // A data source that names the same database whenever it is opened. Undefined if it threw.
    virtual Value lasting_source(const char* source) const;
    // Sets the connection's last insert id, and returns the one before. Returns false if only the server knows it.
    virtual bool exchange_insert_id(pdo_dbh_t& /*handle*/, uint64_t& /*id*/) const { return false; }

    // Prepares it with `prepare`, or takes a prepared statement out of the cache.
    virtual bool prepare(pdo_dbh_prepare_func prepare, StatementCache& cache, pdo_stmt_t& statement,
                         zval* options) const = 0;
    // Takes the prepared statement out of one that is being freed. Null if there is none worth keeping.
    virtual void* salvage(pdo_stmt_t& statement) const = 0;
    // Without `tell_server`, it only frees memory.
    virtual void discard(pdo_dbh_t& handle, void* prepared, bool tell_server) const = 0;

protected:
    ~PdoDriver() = default;
};

extern const PdoDriver& mysql_driver;
extern const PdoDriver& pgsql_driver;
extern const PdoDriver& sqlite_driver;

// Null if the statement has no connection, or that has been freed before it.
pdo_dbh_t* handle_of(const pdo_stmt_t& statement);

// The connection of a PDO or a PDOStatement.
Wire inspect_pdo(zend_object* object);

}  // namespace weft
