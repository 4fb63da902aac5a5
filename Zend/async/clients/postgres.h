#pragma once

// What the pgsql extension and PDO PostgreSQL share.

#include <libpq-fe.h>

#include "Zend/async/clients/turn.h"

namespace weft {

// The connection may be null.
Wire inspect_postgres(PGconn* connection);

// Asks the server, from a helper thread, to stop what it is doing for a connection that is being given up.
// Otherwise it would only notice when it has something to send, and hold its locks until then.
void stop_query(PGconn* connection);

}  // namespace weft
