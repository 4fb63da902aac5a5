#include "Zend/async/clients/pdo_pool.h"

#include "Zend/async/clients/guard.h"
#include "Zend/async/scheduler/call.h"

namespace weft {
namespace {

Value call_method(zend_class_entry* type, zend_object* object, std::string_view lowercase_name,
                  const Value& arguments) {
    auto* method = static_cast<zend_function*>(
        zend_hash_str_find_ptr(&type->function_table, lowercase_name.data(), lowercase_name.size()));
    Value result;
    const std::span<zval> values = items_of(arguments);
    zend_call_known_function(method, object, type, result.get(), values.size(), values.data(), nullptr);
    return EG(exception) ? Value() : std::move(result);
}

bool same_key(const Value& left, const Value& right) { return zend_is_identical(left.get(), right.get()); }

}  // namespace

void Session::let_go() {
    const ExceptionAside aside;
    pool_.end_session(*this);
    // A cancellation that interrupts the rollback has cost the connection, but the coroutine's work is done.
    if (EG(exception) && !is_exit(EG(exception)) && being_stopped()) catch_error();
}

PdoPool::~PdoPool() {
    if (facade_) facade_->driver_data = nullptr;
    while (auto* session = static_cast<Session*>(sessions_.pop())) {
        if (session->connection) session->connection->session = nullptr;
        delete session;
    }
}

Session& PdoPool::session() {
    Coroutine* me = active_scheduler && active_scheduler->current != active_scheduler->main.get()
                        ? active_scheduler->current
                        : nullptr;
    if (!me && main_session_) return *main_session_;
    if (me) {
        for (Belonging& belonging : me->belongings) {
            if (belonging.subject == this) return static_cast<Session&>(belonging);
        }
    }
    auto* session = new Session(*this);
    sessions_.push_back(*session);
    me ? me->belongings.push_back(*session) : void(main_session_ = session);
    return *session;
}

PooledConnection* PdoPool::begin_call(Session& session, Role role) {
    if (PooledConnection* own = session.connection) {
        const bool run_is_over = role == Role::starts && session.run >= longest_run && contended();
        if (own->linked() && run_is_over) {
            take_back(*own, false);
        } else if (own->calls == 0 && own->inspect().broken) {
            settle(*own);
        }
    }
    if (EG(exception) || (!session.connection && !lend_to(session))) return nullptr;

    PooledConnection& connection = *session.connection;
    stop_resting(connection);
    connection.calls++;
    if (role == Role::starts) {
        session.run++;
        session.lost_insert_id = false;
    }
    if (apply_settings(connection)) return &connection;
    end_call(connection);
    return nullptr;
}

bool PdoPool::lend_to(Session& session) {
    Value object = acquire();
    if (!object) return false;
    PooledConnection& connection = PooledConnection::of(object);
    connection.object = std::move(object);
    connection.lender = this;
    // The transaction's earlier writes are gone, so later ones must not last either.
    if (session.lost_transaction && !connection.run("START TRANSACTION READ ONLY")) {
        take_back(connection, true);
        if (!EG(exception)) zend_throw_exception(php_pdo_get_exception(), "The connection to the server was lost", 0);
        return false;
    }
    connection.session = &session;
    session.connection = &connection;
    session.run = 0;
    connection.driver.exchange_insert_id(connection.handle, session.insert_id);
    return true;
}

void PdoPool::end_call(PooledConnection& connection) {
    connection.calls--;
    settle(connection);
}

void PdoPool::settle(PooledConnection& connection) {
    if (connection.calls != 0 || connection.linked()) return;
    const Wire wire = connection.inspect();
    // A driver can have read a whole reply, or a last error, from a socket that is closed.
    const bool suspect = EG(exception) || (connection.session && connection.session->error);
    const bool broken = suspect ? !connection.is_open() : wire.broken;
    if (Session* session = connection.session) {
        if (broken) {
            session->lost_transaction = session->lost_transaction || wire.in_transaction || connection.handle.in_txn;
            part(connection);
        } else if (!wire.in_transaction) {
            session->lost_transaction = connection.handle.in_txn = false;
        } else {
            // libpq forgets the transaction when the connection breaks.
            connection.handle.in_txn = true;
            return;
        }
    }
    if (connection.statements != 0) return;
    if (!connection.session || closed()) return take_back(connection, broken);

    resting_line_.push_back(connection);
    resting_++;
    if (!contended() || std::exchange(recall_planned_, true)) return;
    spawn_duty([pool = Ref<PdoPool>(this)] {
        pool->recall_planned_ = false;
        while (pool->resting_ != 0 && pool->contended()) pool->recall();
    });
}

void PdoPool::recall() { take_back(*resting_line_.first(), false); }

void PdoPool::stop_resting(PooledConnection& connection) {
    resting_ -= connection.linked();
    connection.unlink();
}

// Parts a connection from its session.
void PdoPool::part(PooledConnection& connection) {
    stop_resting(connection);
    Session* session = std::exchange(connection.session, nullptr);
    if (!session) return;
    session->connection = nullptr;
    session->lost_insert_id = !connection.driver.exchange_insert_id(connection.handle, session->insert_id);
}

void PdoPool::take_back(PooledConnection& connection, bool broken) {
    part(connection);
    const Ref<PdoPool> kept = std::move(connection.lender);
    give_back(std::move(connection.object), broken);
}

void PdoPool::end_session(Session& session) {
    PooledConnection* connection = session.connection;
    if (connection) part(*connection);
    if (&session == main_session_) main_session_ = nullptr;
    delete &session;
    if (!connection) return;
    // A statement that outlives its coroutine keeps the connection, but not the transaction.
    connection->calls++;
    if (connection->statements != 0 && !closed()) connection->roll_back_leftovers();
    end_call(*connection);
}

void PdoPool::shut() {
    facade_ = nullptr;
    close();
    while (InPool* session = sessions_.first()) end_session(static_cast<Session&>(*session));
}

Value PdoPool::make() {
    Value object = call_method(php_pdo_get_dbh_ce(), nullptr, "connect", arguments_);
    if (object) PooledConnection::attach(*php_pdo_dbh_fetch_inner(object.object()), cache_size_);
    return object;
}

bool PdoPool::is_healthy(const Value& resource) { return PooledConnection::of(resource).run("SELECT 1"); }
bool PdoPool::before_acquire(const Value& resource) { return PooledConnection::of(resource).is_open(); }

bool PdoPool::before_release(const Value& resource) {
    PooledConnection& connection = PooledConnection::of(resource);
    connection.handle.in_txn = false;
    return connection.roll_back_leftovers();
}

void PdoPool::remember(Value key, const char* method, Value arguments) {
    std::erase_if(settings_, [&](const Setting& setting) { return same_key(setting.key, key); });
    settings_.push_back({std::move(key), method, std::move(arguments), ++settings_version_});
}

bool PdoPool::remembers(const Value& key) const {
    return std::any_of(settings_.begin(), settings_.end(),
                       [&](const Setting& setting) { return same_key(setting.key, key); });
}

bool PdoPool::apply_settings(PooledConnection& connection) {
    // Each may wait, and the list may change meanwhile.
    while (connection.settings_version != settings_version_) {
        const Setting setting = *std::partition_point(settings_.begin(), settings_.end(), [&](const Setting& older) {
            return older.version <= connection.settings_version;
        });
        zend_object* object = connection.object.object();
        if (!call_method(object->ce, object, setting.method, setting.arguments)) return false;
        connection.settings_version = setting.version;
    }
    return true;
}

}  // namespace weft
