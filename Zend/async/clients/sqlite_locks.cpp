#include "Zend/async/clients/sqlite_locks.h"

#include <absl/container/flat_hash_map.h>
#include <sqlite3.h>

#include <mutex>

#include "Zend/async/clients/guard.h"
#include "Zend/async/component.h"
#include "Zend/async/reactor/implicit_wait.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's --wrap fixes this name
extern "C" int __real_sqlite3_close_v2(sqlite3* connection);

namespace weft {
namespace {

sqlite3_vfs* system_files = nullptr;

// Connections with a call that sleeps, and whether PDO has closed each. After a fatal error none of them wakes.
thread_local absl::flat_hash_map<sqlite3*, bool> sleeping;

// The lock's holder may be another coroutine, which has to run. SQLite counts the time that it asked for, so
// returning at once uses up its patience.
int sleep_in_coroutine(sqlite3_vfs* /*files*/, int microseconds) {
    const Wire* wire = wire_in_use();
    sqlite3* connection = wire ? wire->sqlite : nullptr;
    const bool after_fatal_error = CG(unclean_shutdown);
    if (after_fatal_error && (wire ? sleeping.contains(connection) : !sleeping.empty())) return microseconds;
    if (after_fatal_error || !connection || !may_suspend()) return system_files->xSleep(system_files, microseconds);
    if (being_stopped()) return microseconds;
    sleeping.emplace(connection, false);
    pause_for(microseconds * microsecond);
    sleeping.erase(connection);
    return microseconds;
}

// Before PHP frees its objects.
void check_all() {
    for (const auto& entry : sleeping) check_for_abandoned_call(entry.first);
}

// Their statements would keep the connections open, and the databases locked. PHP's own are gone by now.
void end_abandoned_calls() {
    for (auto [connection, closed] : sleeping) {
        while (sqlite3_stmt* statement = sqlite3_next_stmt(connection, nullptr)) sqlite3_finalize(statement);
        // A persistent connection serves the next request.
        if (sqlite3_get_autocommit(connection) == 0) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
        sqlite3_commit_hook(connection, nullptr, nullptr);
        if (closed) __real_sqlite3_close_v2(connection);
    }
    sleeping.clear();
}

const Component component(Layer::io, {.end_request = check_all, .after_request = end_abandoned_calls});

}  // namespace

void hook_sqlite_sleep() {
    static std::once_flag once;
    std::call_once(once, [] {
        static sqlite3_vfs files = *(system_files = sqlite3_vfs_find(nullptr));
        files.zName = "weft";
        files.xSleep = sleep_in_coroutine;
        sqlite3_vfs_register(&files, 1);
    });
}

void check_for_abandoned_call(sqlite3* connection) {
    if (EXPECTED(!CG(unclean_shutdown)) || !sleeping.contains(connection)) return;
    // Finalizing a statement that is half done would commit that half.
    sqlite3_commit_hook(
        connection, [](void* /*unused*/) { return 1; }, nullptr);
    sqlite3_interrupt(connection);
}

}  // namespace weft

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __wrap_sqlite3_close_v2(sqlite3* connection) {
    const auto entry = weft::sleeping.find(connection);
    if (entry == weft::sleeping.end()) return __real_sqlite3_close_v2(connection);
    entry->second = true;
    return SQLITE_OK;
}
