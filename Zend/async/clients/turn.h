#pragma once

// Coroutines that share a connection, or a curl handle, use it one at a time.
//
// The reactor's Turns hands over after every use. A client's calls come in runs (execute, fetch, read the insert
// id), so here a coroutine keeps its place until it waits for something else, or has had a long run.

#include "Zend/async/scheduler/scheduler.h"

struct pg_conn;
struct sqlite3;

namespace weft {

// How many commands a coroutine may send in a row, outside a transaction, while others wait for the connection.
inline constexpr uint32_t longest_run = 64;

// A call's part in a run.
enum class Role : uint8_t {
    // Sends a command, so it waits until another coroutine has read its reply to the end.
    starts,
    // Sets up the next command, and is never parted from it.
    sets_up,
    // Goes on with the last command, whoever sent it.
    follows,
    // The same, but leaves nothing that others should wait for.
    ends,
    // Reads rows, which needs no turn if they have all arrived.
    fetches,
    // Destroys a statement, a result or the connection.
    frees,
};

// The connection behind one of a client's objects, as it is now.
struct Wire {
    // Null if there is no connection.
    const void* key = nullptr;
    int socket = -1;
    bool mid_reply = false;
    bool in_transaction = false;
    bool broken = false;
    // The object is a result whose rows are in memory.
    bool buffered = false;
    pg_conn* postgres = nullptr;
    sqlite3* sqlite = nullptr;
};

class ClientLine;

// Null if it threw. The holder may take it again. Needs a scheduler.
ClientLine* take_turn(const Wire& wire, Role role);
// With the state in which the call has left the connection.
void end_turn(ClientLine& line, const Wire& wire, Role role);

// Whether a call of that role would find another coroutine using the connection.
bool must_wait(const Wire& wire, Role role);

// What the running coroutine took its latest turn on; null if it holds none.
const Wire* wire_in_use();

}  // namespace weft
