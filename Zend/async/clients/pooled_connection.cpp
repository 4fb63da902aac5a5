#include <poll.h>

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/pdo_pool.h"

namespace weft {
namespace {

// Runs a driver's method in a turn, and forgets any error of its.
template <class Command>
bool quietly(PooledConnection& connection, Command command) {
    ClientLine* line = active_scheduler ? take_turn(connection.inspect(), Role::frees) : nullptr;
    if (active_scheduler && !line) return false;
    const bool succeeded = command();
    if (line) end_turn(*line, {}, Role::frees);
    strcpy(connection.handle.error_code, PDO_ERR_NONE);
    return succeeded && !EG(exception);
}

}  // namespace

PooledConnection::PooledConnection(pdo_dbh_t& owner, zend_long cache_size)
    : pdo_dbh_methods(*owner.methods),
      handle(owner),
      driver(*PdoDriver::of(owner.driver)),
      original_(*owner.methods),
      cache_(cache_size) {
    closer = close;
    preparer = prepare;
}

void PooledConnection::attach(pdo_dbh_t& handle, zend_long cache_size) {
    handle.methods = new PooledConnection(handle, cache_size);
}

PooledConnection* PooledConnection::of(const pdo_dbh_t& handle) {
    if (!handle.methods || handle.methods->closer != close) return nullptr;
    return static_cast<PooledConnection*>(const_cast<pdo_dbh_methods*>(handle.methods));
}

void PooledConnection::close(pdo_dbh_t* handle) {
    PooledConnection* connection = of(*handle);
    while (void* prepared = connection->cache_.take_oldest()) connection->driver.discard(*handle, prepared, false);
    handle->methods = &connection->original_;
    // Only the end of the request closes one that is lent.
    if (connection->session) connection->session->connection = nullptr;
    if (connection->linked()) connection->lender->stop_resting(*connection);
    delete connection;
    handle->methods->closer(handle);
}

bool PooledConnection::prepare(pdo_dbh_t* handle, zend_string* text, pdo_stmt_t* statement, zval* options) {
    PooledConnection& connection = *of(*handle);
    connection.statements++;
    const pdo_dbh_prepare_func plainly = connection.original_.preparer;
    return connection.cache_.enabled() ? connection.driver.prepare(plainly, connection.cache_, *statement, options)
                                       : plainly(handle, text, statement, options);
}

void PooledConnection::recycle(pdo_stmt_t& statement) {
    statements--;
    void* prepared = cache_.enabled() ? driver.salvage(statement) : nullptr;
    if (void* surplus = prepared ? cache_.keep(statement.query_string, prepared) : nullptr) {
        driver.discard(handle, surplus, true);
    }
}

bool PooledConnection::is_open() const {
    const Wire wire = inspect();
    pollfd socket{.fd = wire.socket, .events = POLLRDHUP, .revents = 0};
    return !wire.broken && (wire.socket < 0 || poll(&socket, 1, 0) <= 0);
}

bool PooledConnection::run(std::string_view command) {
    return quietly(*this, [&] {
        zend_string* text = zend_string_init(command.data(), command.size(), false);
        const bool succeeded = doer(&handle, text) >= 0;
        zend_string_release(text);
        return succeeded;
    });
}

bool PooledConnection::roll_back_leftovers() {
    const Wire wire = inspect();
    if (wire.broken || wire.mid_reply) return false;
    return !wire.in_transaction || quietly(*this, [&] { return rollback(&handle); });
}

}  // namespace weft
