#pragma once

// A sender's values seen as a graph: what each one holds, and what keeps one from crossing. Runs no PHP code.

#include <absl/functional/function_ref.h>

#include <span>

#include "Zend/async/code/closure.h"
#include "Zend/async/code/shared_memory.h"
#include "Zend/async/transfer/frozen.h"
#include "Zend/async/transfer/shape.h"

namespace weft::transfer {

// Whether a string or array can cross by pointer.
template <class T>
bool is_lasting(const T* value) {
    return (GC_FLAGS(value) & GC_IMMUTABLE) && (is_shared(value) || is_frozen(value));
}

// Looks through what is only a wrapping: a reference with one holder, or a slot in a table of properties.
inline const zval* unwrapped(const zval* value) {
    if (Z_TYPE_P(value) == IS_INDIRECT) value = Z_INDIRECT_P(value);
    return Z_ISREF_P(value) && Z_REFCOUNT_P(value) == 1 ? Z_REFVAL_P(value) : value;
}

// The object that holds the properties: itself, or what a lazy proxy stands for. Null while it is still lazy.
zend_object* realized(zend_object* object);

enum class Obstacle : uint8_t {
    none,
    reference,
    resource,
    dynamic_properties,
    native_object,
    class_declaration,
    function_declaration,
    foreign_code,
    crosses_once,
    unsettled,
    too_large,
    no_memory,
    unfreezable,
    frozen_limit,
    // An exception is already pending.
    thrown,
};

struct ClosureParts {
    const zend_function* function = nullptr;
    zend_class_entry* called_scope = nullptr;
    // Null if there is none, or the closure has no way to reach it.
    const zval* bound_this = nullptr;
    // Its `use` variables. `static` ones start afresh in the receiver.
    std::span<const Bucket> captures;
    // A first-class callable, which has no code of its own.
    bool is_named = false;
    ClosureCode code;
    Obstacle obstacle = Obstacle::none;
    // Whether one call can leave something for the next.
    bool has_state = false;
};

ClosureParts parts_of(zend_object* closure);

bool has_dynamic_properties(const zend_object* object);
// Of the value itself, whatever it holds.
Obstacle obstacle_of(const zval* value);

// How a value is reached from its holder.
struct Step {
    enum class By : uint8_t { root, key, property, capture, bound_this, serializing, weak_entry };

    By by = By::root;
    const zend_string* name = nullptr;
    zend_ulong index = 0;
};

using ChildVisitor = absl::FunctionRef<void(const zval* child, Step step)>;

// The children of an array or object, unwrapped. Those of a serialized object are in `serialized`, if it has been
// made. An exception's trace is left out, since it never stops a transfer.
void for_each_child(const zval* value, const zval* serialized, ChildVisitor visit);

// Every root of Throwable has its trace in the same slot.
inline constexpr uint32_t trace_offset = offsetof(zend_object, properties_table) + 5 * sizeof(zval);

}  // namespace weft::transfer
