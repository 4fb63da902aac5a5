#pragma once

// C++ classes that are PHP objects. They live in request memory and belong to one thread.

#include <new>
#include <type_traits>

#include "Zend/async/core/ref.h"
#include "Zend/async/value.h"

namespace weft {

class Tracer;

// The PHP class must be final and declare no properties: the C++ fields sit where those would.
class Object {
public:
    Object() {}  // NOLINT(modernize-use-equals-default): `new T()` must not zero what the engine sets anyway
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    // Only drops references. Cycles and shutdown destroy objects in any order, so it calls no other object.
    virtual ~Object() = default;
    // PHP's destructor phase: everything is still alive, and PHP code may run. Skipped after a fatal error.
    virtual void destruct() {}
    // Shows the cycle collector each reference that the object owns.
    virtual void trace(Tracer& /*tracer*/) {}

    void retain() { GC_ADDREF(&header_); }
    void release() { OBJ_RELEASE(&header_); }
    uint32_t holders() const { return GC_REFCOUNT(&header_); }

    zend_object* php() { return &header_; }
    zval borrowed() { return as_zval(&header_); }

    static constexpr int header_offset = sizeof(void*);
    static Object* of(zend_object* header) {
        return reinterpret_cast<Object*>(reinterpret_cast<char*>(header) - header_offset);
    }

private:
    zend_object header_;
};

class Tracer {
public:
    void operator()(Value& value) { zend_get_gc_buffer_add_zval(buffer, value.get()); }

    template <class T>
    void operator()(const Ref<T>& object) {
        if (object) zend_get_gc_buffer_add_obj(buffer, object->php());
    }

    template <class First, class Second, class... Rest>
    void operator()(First& first, Second& second, Rest&... rest) {
        (*this)(first);
        (*this)(second, rest...);
    }

    zend_get_gc_buffer* const buffer = zend_get_gc_buffer_create();
};

// The PHP class of T, once bind_class() has run.
template <class T>
inline zend_class_entry* class_of = nullptr;

template <class T>
T* unwrap(zend_object* object) {
    return static_cast<T*>(Object::of(object));
}

// Null unless the value is of exactly that class.
template <class T>
T* cast(const zval* value) {
    return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == class_of<T> ? unwrap<T>(Z_OBJ_P(value)) : nullptr;
}

// `$this` in a method.
template <class T>
T& self(zend_execute_data* execute_data) {
    return *unwrap<T>(Z_OBJ_P(ZEND_THIS));
}

// Makes a T, whose PHP class is that of As.
template <class T, class As = T, class... Arguments>
Ref<T> create(Arguments&&... arguments) {
    T* object = new (emalloc(sizeof(T))) T(std::forward<Arguments>(arguments)...);
    zend_object_std_init(object->php(), class_of<As>);
    return Ref<T>::adopt(object);
}

template <class T>
void give(zval* target, Ref<T> object) {
    ZVAL_OBJ(target, object.leak()->php());
}

// Handlers that call the virtual functions, and refuse cloning and comparing by value.
zend_object_handlers object_handlers(bool has_destructor);

// Makes T the implementation of a registered class. Returns its handlers, for further changes.
template <class T>
zend_object_handlers& bind_class(zend_class_entry* entry) {
    static zend_object_handlers handlers =
        object_handlers(!std::is_same_v<decltype(&T::destruct), decltype(&Object::destruct)>);
    class_of<T> = entry;
    entry->default_object_handlers = &handlers;
    entry->create_object = [](zend_class_entry* /*entry*/) { return create<T>().leak()->php(); };
    return handlers;
}

// For classes that only the engine instantiates. The message must be a literal.
template <const char* const& message>
zend_function* refuse_construction(zend_object* /*object*/) {
    zend_throw_error(nullptr, "%s", message);
    return nullptr;
}

}  // namespace weft
