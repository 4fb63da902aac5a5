#include "Zend/async/transfer/graph.h"

#include <array>

#include "Zend/async/transfer/hooks.h"
#include "Zend/async/transfer/request_local.h"

extern "C" {
#include "Zend/zend_lazy_objects.h"
}

namespace weft::transfer {
namespace {

// What takes a pass over a closure's code to learn.
struct CodeNotes {
    ClosureCode code;
    const zend_class_entry* scope = nullptr;
    uint32_t capture_count = 0;
    Obstacle obstacle = Obstacle::none;
    bool reaches_this = false;
    bool has_state = false;
};

using RecentCode = std::array<CodeNotes, 61>;

// The compiler binds `use` variables before the body, and gives them the first static slots.
void count_captures(const zend_op_array& code, CodeNotes& notes) {
    if (!code.static_variables) return;
    for (const zend_op& op : std::span(code.opcodes, code.last)) {
        if (op.opcode != ZEND_BIND_STATIC || !(op.extended_value & (ZEND_BIND_IMPLICIT | ZEND_BIND_EXPLICIT))) continue;
        notes.has_state |= (op.extended_value & ZEND_BIND_REF) != 0;
        notes.capture_count = op.extended_value / sizeof(Bucket) + 1;
    }
    notes.has_state |= notes.capture_count != code.static_variables->nNumUsed;
}

Obstacle obstacle_in_code(const zend_function* closure) {
    if (declares_class(closure)) return Obstacle::class_declaration;
    return declares_function(closure) ? Obstacle::function_declaration : Obstacle::none;
}

const CodeNotes& notes_on_code(const zend_function* closure, const ClosureCode& code) {
    RecentCode& recent = RequestLocal<RecentCode>::get();
    CodeNotes& notes = recent[reinterpret_cast<uintptr_t>(closure->op_array.opcodes) % recent.size()];
    if (code && notes.code == code && notes.scope == closure->common.scope) return notes;
    notes = {.code = code,
             .scope = closure->common.scope,
             .obstacle = code ? obstacle_in_code(closure) : Obstacle::foreign_code,
             .reaches_this = can_reach_this(closure)};
    count_captures(closure->op_array, notes);
    return notes;
}

void visit_members(const zend_array* array, Step::By by, ChildVisitor visit) {
    zend_ulong index = 0;
    zend_string* key = nullptr;
    zval* member = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(const_cast<zend_array*>(array), index, key, member) {
        visit(unwrapped(member), {by, key, index});
    }
    ZEND_HASH_FOREACH_END();
}

void visit_properties(zend_object* object, const ClassNotes& notes, ChildVisitor visit) {
    zend_object* holder = realized(object);
    if (!holder) return;
    for (uint32_t offset : notes.property_offsets) {
        if (notes.crossing == Crossing::exception && offset == trace_offset) continue;
        const zend_string* name = object->ce->properties_info_table[OBJ_PROP_TO_NUM(offset)]->name;
        visit(unwrapped(OBJ_PROP(holder, offset)), {Step::By::property, name});
    }
}

void visit_closure(zend_object* closure, ChildVisitor visit) {
    ClosureParts parts = parts_of(closure);
    if (parts.bound_this) visit(parts.bound_this, {Step::By::bound_this});
    for (const Bucket& capture : parts.captures) visit(unwrapped(&capture.val), {Step::By::capture, capture.key});
}

Obstacle obstacle_of(zend_object* object) {
    const ClassNotes& notes = notes_on(object->ce);
    switch (notes.crossing) {
        case Crossing::never:
            return Obstacle::native_object;
        case Crossing::properties:
        case Crossing::exception: {
            const zend_object* holder = realized(object);
            return holder && has_dynamic_properties(holder) ? Obstacle::dynamic_properties : Obstacle::none;
        }
        case Crossing::closure:
            return parts_of(object).obstacle;
        case Crossing::handle:
            return notes.how->claim ? Obstacle::crosses_once : Obstacle::none;
        default:
            return Obstacle::none;
    }
}

}  // namespace

zend_object* realized(zend_object* object) {
    while (zend_object_is_lazy(object)) {
        if (!zend_lazy_object_initialized(object)) return nullptr;
        object = zend_lazy_object_get_instance(object);
    }
    return object;
}

ClosureParts parts_of(zend_object* closure) {
    ClosureParts parts;
    zend_function* function = nullptr;
    zend_object* bound = nullptr;
    closure->handlers->get_closure(closure, &parts.called_scope, &function, &bound, true);
    parts.function = function;
    parts.is_named = function->type != ZEND_USER_FUNCTION || (function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE);
    if (!parts.is_named) {
        parts.code = ClosureCode::of(function);
        const CodeNotes& notes = notes_on_code(function, parts.code);
        parts.obstacle = notes.obstacle;
        parts.has_state = notes.has_state;
        if (notes.capture_count != 0)
            parts.captures = {function->op_array.static_variables->arData, notes.capture_count};
        if (!notes.reaches_this) bound = nullptr;
    }
    if (bound) {
        zval wrapped;
        ZVAL_OBJ(&wrapped, closure);
        parts.bound_this = zend_get_closure_this_ptr(&wrapped);
    }
    return parts;
}

bool has_dynamic_properties(const zend_object* object) {
    if (!object->properties) return false;
    zval* property = nullptr;
    ZEND_HASH_FOREACH_VAL(object->properties, property) {
        if (Z_TYPE_P(property) != IS_INDIRECT) return true;
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

Obstacle obstacle_of(const zval* value) {
    switch (Z_TYPE_P(value)) {
        case IS_REFERENCE:
            return Obstacle::reference;
        case IS_RESOURCE:
            return Obstacle::resource;
        case IS_OBJECT:
            return obstacle_of(Z_OBJ_P(value));
        default:
            return Obstacle::none;
    }
}

void for_each_child(const zval* value, const zval* serialized, ChildVisitor visit) {
    if (Z_TYPE_P(value) == IS_ARRAY) return visit_members(Z_ARR_P(value), Step::By::key, visit);
    zend_object* object = Z_OBJ_P(value);
    const ClassNotes& notes = notes_on(object->ce);
    switch (notes.crossing) {
        case Crossing::properties:
        case Crossing::exception:
            return visit_properties(object, notes, visit);
        case Crossing::serialized:
            if (serialized) visit(serialized, {Step::By::serializing});
            return;
        case Crossing::closure:
            return visit_closure(object, visit);
        case Crossing::weak_map:
            return visit_members(zend_weakmap_entries(object), Step::By::weak_entry, visit);
        default:
            return;
    }
}

}  // namespace weft::transfer
