#pragma once

#include <initializer_list>
#include <span>
#include <utility>

#include "Zend/async/php.h"

namespace weft {

// An owned PHP value in request memory; undefined when empty. Dropping one may run PHP destructors.
class Value {
public:
    Value() { ZVAL_UNDEF(&value_); }
    explicit Value(const zval* borrowed) { ZVAL_COPY(&value_, borrowed); }
    explicit Value(zend_object* borrowed) { ZVAL_OBJ_COPY(&value_, borrowed); }
    Value(const Value& other) : Value(&other.value_) {}
    Value(Value&& other) noexcept { other.move_to(&value_); }
    ~Value() {
        if (Z_REFCOUNTED(value_)) reset();
    }

    Value& operator=(Value other) noexcept {
        std::swap(value_, other.value_);
        return *this;
    }

    // Takes over a reference that the caller already owns.
    static Value adopt(const zval* owned) {
        Value value;
        ZVAL_COPY_VALUE(&value.value_, owned);
        return value;
    }
    static Value adopt(zend_object* owned) {
        Value value;
        ZVAL_OBJ(&value.value_, owned);
        return value;
    }
    static Value null() { return adopt(&EG(uninitialized_zval)); }

    explicit operator bool() const { return !Z_ISUNDEF(value_); }
    zval* get() { return &value_; }
    const zval* get() const { return &value_; }
    zend_object* object() const { return Z_OBJ(value_); }
    zend_array* array() const { return Z_ARR(value_); }

    void copy_to(zval* target) const { ZVAL_COPY(target, &value_); }

    void move_to(zval* target) {
        ZVAL_COPY_VALUE(target, &value_);
        ZVAL_UNDEF(&value_);
    }

    void reset() {
        zval old;
        move_to(&old);
        if (Z_REFCOUNTED(old)) zval_ptr_dtor(&old);
    }

private:
    zval value_;
};

// With one branch for all of them.
template <class... Values>
bool any_defined(const Values&... values) {
    return (Z_TYPE_P(values.get()) | ...) != IS_UNDEF;
}

// Borrowed views, for passing arguments.
inline zval as_zval(zend_object* object) {
    zval value;
    ZVAL_OBJ(&value, object);
    return value;
}

// Runs PHP code. The result is undefined if it threw.
inline Value call(const Value& callable, std::initializer_list<zval> arguments = {}) {
    Value result;
    call_user_function(nullptr, nullptr, const_cast<zval*>(callable.get()), result.get(), arguments.size(),
                       const_cast<zval*>(arguments.begin()));
    return result;
}

// Adds to a list that starts out undefined.
inline void append(Value& list, Value item) {
    if (!list) array_init(list.get());
    zval moved;
    item.move_to(&moved);
    zend_hash_next_index_insert_new(list.array(), &moved);
}

// The members of a list made by append().
inline std::span<zval> items_of(const Value& list) {
    if (!list || zend_hash_num_elements(list.array()) == 0) return {};
    return {list.array()->arPacked, list.array()->nNumUsed};
}

}  // namespace weft
