#pragma once

// SQLite's wait for a lock suspends the coroutine, in the midst of a call.

struct sqlite3;

namespace weft {

// Call it before a connection is opened.
void hook_sqlite_sleep();

// Call it before each use. If a fatal error has abandoned a call, the connection takes and commits nothing more.
void check_for_abandoned_call(sqlite3* connection);

}  // namespace weft
