#pragma once

#include "Zend/async/php.h"

namespace weft {

// One connection's prepared statements that are not in use, by their text. They are the driver's own pointers.
class StatementCache {
public:
    explicit StatementCache(zend_long capacity) : capacity_(capacity) {
        zend_hash_init(&by_age_, 0, nullptr, nullptr, false);
    }
    StatementCache(const StatementCache&) = delete;
    StatementCache& operator=(const StatementCache&) = delete;
    ~StatementCache() { zend_hash_destroy(&by_age_); }

    bool enabled() const { return capacity_ != 0; }

    // Null if it is not there.
    void* take(zend_string* text) {
        void* prepared = zend_hash_find_ptr(&by_age_, text);
        if (prepared) zend_hash_del(&by_age_, text);
        return prepared;
    }

    // Returns the one that has to go, if any.
    void* keep(zend_string* text, void* prepared) {
        if (!zend_hash_add_ptr(&by_age_, text, prepared)) return prepared;
        return zend_hash_num_elements(&by_age_) > capacity_ ? take_oldest() : nullptr;
    }

    // Null when it is empty.
    void* take_oldest() {
        // The table's own position stays on its first element, so that this skips no holes.
        zval* oldest = zend_hash_get_current_data(&by_age_);
        if (!oldest) return nullptr;
        void* prepared = Z_PTR_P(oldest);
        zend_hash_del_bucket(&by_age_, reinterpret_cast<Bucket*>(oldest));
        return prepared;
    }

private:
    HashTable by_age_{};
    zend_long capacity_;
};

}  // namespace weft
