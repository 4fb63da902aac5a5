#pragma once

#include "Zend/async/clients/turn.h"

extern "C" {
#include "ext/mysqlnd/mysqlnd.h"
}

namespace weft {

// The connection may be null.
Wire inspect_mysql(MYSQLND_CONN_DATA* connection);

}  // namespace weft
