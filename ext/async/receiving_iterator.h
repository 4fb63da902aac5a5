#pragma once

#include "ext/async/binding.h"

namespace weft {

// `foreach` over something that values are received from, with keys 0, 1, 2...
// `receive` may wait. It leaves the value undefined at the end, or throws.
template <void (*receive)(zend_object* source, zval* value)>
zend_object_iterator* receiving_iterator(zend_class_entry* /*type*/, zval* source, int by_reference) {
    struct Iterator {
        zend_object_iterator base;
        zval current;
        bool started;

        static Iterator& of(zend_object_iterator* base) { return *reinterpret_cast<Iterator*>(base); }
        void advance() {
            started = true;
            zval previous = current;
            ZVAL_UNDEF(&current);
            if (Z_REFCOUNTED(previous)) zval_ptr_dtor(&previous);
            if (EG(exception)) return;
            receive(Z_OBJ(base.data), &current);
        }
    };
    static const zend_object_iterator_funcs steps = {
        .dtor =
            [](zend_object_iterator* base) {
                zval_ptr_dtor(&Iterator::of(base).current);
                zval_ptr_dtor(&base->data);
            },
        .valid = [](zend_object_iterator* base) { return Z_ISUNDEF(Iterator::of(base).current) ? FAILURE : SUCCESS; },
        .get_current_data =
            [](zend_object_iterator* base) {
                return Z_ISUNDEF(Iterator::of(base).current) ? &EG(uninitialized_zval) : &Iterator::of(base).current;
            },
        .get_current_key = nullptr,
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
            zend_get_gc_buffer_add_zval(buffer, &Iterator::of(base).current);
            zend_get_gc_buffer_use(buffer, table, count);
            return nullptr;
        },
    };

    if (by_reference) {
        zend_throw_error(nullptr, "Cannot iterate channel by reference");
        return nullptr;
    }
    auto* iterator = static_cast<Iterator*>(ecalloc(1, sizeof(Iterator)));
    zend_iterator_init(&iterator->base);
    ZVAL_COPY(&iterator->base.data, source);
    iterator->base.funcs = &steps;
    return &iterator->base;
}

}  // namespace weft
