#pragma once

#include "Zend/async/thread/thread_pool.h"

namespace weft {

// ThreadPool::map(). Throws the exception of the first item that fails, once those before it have ended.
void map_in_pool(ThreadPool& pool, HashTable* items, const Value& closure, zval* result);

}  // namespace weft
