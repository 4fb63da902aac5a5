#pragma once

// The PDO object of a pool. It has no connection: its methods run on the calling coroutine's.

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/pdo_pool.h"

namespace weft {

// Below the drivers' own, and far above upstream's.
enum PoolAttribute : uint16_t { pool_enabled = 900, pool_min, pool_max, pool_check_interval, pool_cache_size };

bool is_facade(const pdo_dbh_t& handle);
// Null for an ordinary PDO.
PdoPool* pool_of(zend_object* pdo);

// Returns false if it threw.
bool open_facade(pdo_dbh_t& handle, const pdo_driver_t& driver, zval* options);

// What to run in place of one of the methods of PDO or of a driver.
Guard::Entrance pdo_entrance(std::string_view method);

}  // namespace weft
