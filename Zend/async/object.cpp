#include "Zend/async/object.h"

namespace weft {

zend_object_handlers object_handlers(bool has_destructor) {
    zend_object_handlers handlers = std_object_handlers;
    handlers.offset = Object::header_offset;
    handlers.clone_obj = nullptr;
    handlers.compare = zend_objects_not_comparable;
    handlers.free_obj = [](zend_object* header) {
        // Weak references go first, or PHP code run by the fields' destructors could reach a dead object.
        if (header->properties || (GC_FLAGS(header) & IS_OBJ_WEAKLY_REFERENCED)) zend_object_std_dtor(header);
        Object::of(header)->~Object();
    };
    handlers.get_gc = [](zend_object* header, zval** table, int* count) -> HashTable* {
        Tracer tracer;
        Object::of(header)->trace(tracer);
        zend_get_gc_buffer_use(tracer.buffer, table, count);
        return nullptr;
    };
    if (has_destructor) handlers.dtor_obj = [](zend_object* header) { Object::of(header)->destruct(); };
    return handlers;
}

}  // namespace weft
