#include "Zend/async/transfer/graph.h"

#include "Zend/async/code/closure.h"
#include "Zend/async/transfer/hooks.h"

extern "C" {
#include "Zend/zend_lazy_objects.h"
}

namespace weft::transfer {
namespace {

// The compiler binds `use` variables straight after the parameters, and gives them the first static slots.
void find_captures(const zend_op_array& code, ClosureParts& parts) {
    const HashTable* statics = code.static_variables;
    if (!statics) return;
    size_t count = 0;
    for (const zend_op* op = code.opcodes; op != code.opcodes + code.last && count < statics->nNumUsed; op++) {
        if (op->opcode == ZEND_BIND_INIT_STATIC_OR_JMP) break;
        if (op->opcode != ZEND_BIND_STATIC) continue;
        if (!(op->extended_value & (ZEND_BIND_IMPLICIT | ZEND_BIND_EXPLICIT))) break;
        parts.has_state |= (op->extended_value & ZEND_BIND_REF) != 0;
        count = op->extended_value / sizeof(Bucket) + 1;
    }
    parts.captures = {statics->arData, count};
    parts.has_state |= count != statics->nNumUsed;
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
        case Crossing::closure: {
            ClosureParts parts = parts_of(object);
            if (parts.is_named) return Obstacle::none;
            return ClosureCode::of(parts.function) ? obstacle_in_code(parts.function) : Obstacle::foreign_code;
        }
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
    if (bound && (parts.is_named || can_reach_this(function))) {
        zval wrapped;
        ZVAL_OBJ(&wrapped, closure);
        parts.bound_this = zend_get_closure_this_ptr(&wrapped);
    }
    if (!parts.is_named) find_captures(function->op_array, parts);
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

Obstacle obstacle_in_code(const zend_function* closure) {
    if (declares_class(closure)) return Obstacle::class_declaration;
    return declares_function(closure) ? Obstacle::function_declaration : Obstacle::none;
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
