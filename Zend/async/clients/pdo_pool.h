#pragma once

// The connections behind a pooled PDO. Each is an ordinary PDO object that the program never sees.
//
// A connection is lent to one coroutine's Session. It is pinned there during a call, during a transaction, and
// while a statement made on it lives. Otherwise it rests: the session still has it, but loses it to any coroutine
// that needs one while this coroutine waits for something else.

#include <vector>

#include "Zend/async/clients/pdo_driver.h"
#include "Zend/async/clients/statement_cache.h"
#include "Zend/async/request_allocator.h"
#include "Zend/async/sync/resource_pool.h"

namespace weft {

class PdoPool;
class Session;

// Stands in for the handle's method table, which is how it is found. It is linked while it rests.
class PooledConnection final : private pdo_dbh_methods, public Link {
public:
    // It lives as long as the handle.
    static void attach(pdo_dbh_t& handle, zend_long cache_size);
    // Null for any other handle.
    static PooledConnection* of(const pdo_dbh_t& handle);
    static PooledConnection& of(const Value& object) { return *of(*php_pdo_dbh_fetch_inner(object.object())); }

    static void* operator new(size_t size) { return emalloc(size); }
    static void operator delete(void* memory) { efree(memory); }

    Wire inspect() const { return driver.inspect(handle); }
    // Also asks the system whether the server has hung up.
    bool is_open() const;
    // These talk to the server. They return false if the connection is of no more use.
    bool run(std::string_view command);
    bool roll_back_leftovers();

    // In the turn in which one of its statements is freed.
    void recycle(pdo_stmt_t& statement);

    pdo_dbh_t& handle;
    const PdoDriver& driver;
    // Both are set while it is lent.
    Value object;
    Ref<PdoPool> lender;
    // Null once that has ended, though its statements may live on.
    Session* session = nullptr;
    uint32_t statements = 0;
    uint32_t calls = 0;
    // The last of the pool's settings that it has been given.
    uint64_t settings_version = 0;

private:
    PooledConnection(pdo_dbh_t& owner, zend_long cache_size);
    static void close(pdo_dbh_t* handle);
    static bool prepare(pdo_dbh_t* handle, zend_string* text, pdo_stmt_t* statement, zval* options);

    const pdo_dbh_methods& original_;
    StatementCache cache_;
};

class InPool : public Link {};

// What one coroutine sees of a pooled PDO.
class Session final : public Belonging, public InPool {
public:
    explicit Session(PdoPool& pool) : Belonging(&pool), pool_(pool) {}

    static void* operator new(size_t size) { return emalloc(size); }
    static void operator delete(void* memory) { efree(memory); }

    void let_go() override;

    PooledConnection* connection = nullptr;
    // What errorInfo() returns; undefined after a success.
    Value error;
    uint64_t insert_id = 0;
    // Commands since it got its connection.
    uint32_t run = 0;
    // The server kept the insert id on a connection that has gone to another coroutine.
    bool lost_insert_id = false;
    // Its connection broke in a transaction, which the program has yet to end.
    bool lost_transaction = false;

private:
    PdoPool& pool_;
};

class PdoPool final : public ResourcePool {
public:
    // `arguments` are those of PDO::connect().
    PdoPool(pdo_dbh_t& facade, Value arguments, Options sizes, zend_long cache_size)
        : limits(sizes), facade_(&facade), arguments_(std::move(arguments)), cache_size_(cache_size) {}
    ~PdoPool() override;
    // Other objects' destructors may still use the PDO, which closes it.
    void destruct() override {}

    // The running coroutine's.
    Session& session();
    // Pins the session's connection, waiting for one if need be. Null if it threw.
    PooledConnection* begin_call(Session& session, Role role);
    void end_call(PooledConnection& connection);
    // Lets go of a connection as far as it is no longer pinned.
    void settle(PooledConnection& connection);
    void stop_resting(PooledConnection& connection);
    void end_session(Session& session);
    // The PDO is being freed.
    void shut();

    // Has the method called on each connection before its next use. It replaces a setting of the same key.
    void remember(Value key, const char* method, Value arguments);
    bool remembers(const Value& key) const;

    const Options limits;

private:
    struct Setting {
        Value key;
        const char* method;
        Value arguments;
        uint64_t version;
    };

    Value make() override;
    bool is_healthy(const Value& resource) override;
    bool before_acquire(const Value& resource) override;
    bool before_release(const Value& resource) override;
    void recall() override;

    bool lend_to(Session& session);
    bool apply_settings(PooledConnection& connection);
    void part(PooledConnection& connection);
    void take_back(PooledConnection& connection, bool broken);

    pdo_dbh_t* facade_;
    Value arguments_;
    zend_long cache_size_;
    std::vector<Setting, RequestAllocator<Setting>> settings_;
    uint64_t settings_version_ = 0;
    List<InPool> sessions_;
    // It lasts through shutdown functions and destructors, and needs no scheduler.
    Session* main_session_ = nullptr;
    List<PooledConnection> resting_line_;
    bool recall_planned_ = false;
};

}  // namespace weft
