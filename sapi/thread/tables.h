#pragma once

#include "Zend/zend_hash.h"

BEGIN_EXTERN_C()

/* zend_hash_copy() into a new thread's empty table. Hashing each name again would be a quarter of its start. */
void weft_clone_table(HashTable* target, HashTable* source, copy_ctor_func_t copy);

END_EXTERN_C()
