#include "sapi/thread/tables.h"
#include "Zend/async/php.h"

void weft_clone_table(HashTable* target, HashTable* source, copy_ctor_func_t copy) {
    // Keys that are not interned need their references counted.
    if (!HT_IS_INITIALIZED(source) || !(HT_FLAGS(source) & HASH_FLAG_STATIC_KEYS) || !HT_IS_WITHOUT_HOLES(source)) {
        return zend_hash_copy(target, source, copy);
    }
    const dtor_func_t destructor = target->pDestructor;
    *target = *source;
    target->pDestructor = destructor;
    HT_SET_DATA_ADDR(target, memcpy(pemalloc(HT_SIZE(source), true), HT_GET_DATA_ADDR(source), HT_USED_SIZE(source)));
    if (!copy) return;
    for (uint32_t i = 0; i < target->nNumUsed; i++) copy(&target->arData[i].val);
}
