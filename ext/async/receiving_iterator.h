#pragma once

#include "ext/async/binding.h"

namespace weft {

// Where a `foreach` stands.
struct Reception {
    // Undefined at the end.
    Value value;
    // Undefined for 0, 1, 2...
    Value key;
    // The reader's own. It starts as null.
    void* cursor = nullptr;
};

// `foreach` over something that is read once, forwards. `read` may wait, or throw.
template <void (*read)(zend_object* source, Reception& reception), const char* const& noun>
zend_object_iterator* reading_iterator(zend_class_entry* /*type*/, zval* source, int by_reference) {
    struct Iterator {
        zend_object_iterator base;
        Reception at;
        bool started;

        static Iterator& of(zend_object_iterator* base) { return *reinterpret_cast<Iterator*>(base); }
        void advance() {
            started = true;
            at.key.reset();
            at.value.reset();
            if (!EG(exception)) read(Z_OBJ(base.data), at);
        }
    };
    static const zend_object_iterator_funcs steps = {
        .dtor =
            [](zend_object_iterator* base) {
                Iterator::of(base).at.~Reception();
                zval_ptr_dtor(&base->data);
            },
        .valid = [](zend_object_iterator* base) { return Iterator::of(base).at.value ? SUCCESS : FAILURE; },
        .get_current_data =
            [](zend_object_iterator* base) {
                return Iterator::of(base).at.value ? Iterator::of(base).at.value.get() : &EG(uninitialized_zval);
            },
        .get_current_key =
            [](zend_object_iterator* base, zval* key) {
                ZVAL_LONG(key, static_cast<zend_long>(base->index));
                if (Iterator::of(base).at.key) Iterator::of(base).at.key.copy_to(key);
            },
        .move_forward = [](zend_object_iterator* base) { Iterator::of(base).advance(); },
        // Rewinding again must not drop the value that it stands on.
        .rewind =
            [](zend_object_iterator* base) {
                if (!Iterator::of(base).started) Iterator::of(base).advance();
            },
        .invalidate_current = nullptr,
        .get_gc = [](zend_object_iterator* base, zval** table, int* count) -> HashTable* {
            zend_get_gc_buffer* buffer = zend_get_gc_buffer_create();
            zend_get_gc_buffer_add_zval(buffer, &base->data);
            zend_get_gc_buffer_add_zval(buffer, Iterator::of(base).at.value.get());
            zend_get_gc_buffer_use(buffer, table, count);
            return nullptr;
        },
    };

    if (by_reference) {
        zend_throw_error(nullptr, "Cannot iterate %s by reference", noun);
        return nullptr;
    }
    auto* iterator = static_cast<Iterator*>(ecalloc(1, sizeof(Iterator)));
    zend_iterator_init(&iterator->base);
    ZVAL_COPY(&iterator->base.data, source);
    iterator->base.funcs = &steps;
    return &iterator->base;
}

inline constexpr const char* channel_noun = "channel";

template <void (*receive)(zend_object* source, zval* value)>
void receive_value(zend_object* source, Reception& reception) {
    receive(source, reception.value.get());
}

// The same with keys 0, 1, 2... `receive` leaves the value undefined at the end.
template <void (*receive)(zend_object* source, zval* value)>
inline constexpr auto receiving_iterator = reading_iterator<receive_value<receive>, channel_noun>;

}  // namespace weft
