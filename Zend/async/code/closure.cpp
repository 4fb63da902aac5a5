#include "Zend/async/code/closure.h"

#include <span>

#include "Zend/async/code/catalog.h"

namespace weft {
namespace {

std::span<const zend_op> ops_of(const zend_op_array& code) { return {code.opcodes, code.last}; }

std::span<zend_op_array* const> nested_in(const zend_op_array& code) {
    return {code.dynamic_func_defs, code.num_dynamic_func_defs};
}

// The class in `Name::method()`, if $this could be an instance of it.
const zend_class_entry* called_relative(const zend_op& call, const zend_class_entry* scope) {
    if (call.op1_type == IS_UNUSED) {
        return (call.op1.num & ZEND_FETCH_CLASS_MASK) == ZEND_FETCH_CLASS_PARENT ? scope->parent : scope;
    }
    if (call.op1_type != IS_CONST) return nullptr;
    const zval* name = RT_CONSTANT(&call, call.op1);
    const auto* named = static_cast<zend_class_entry*>(zend_hash_find_ptr(EG(class_table), Z_STR_P(name + 1)));
    return named && (named->ce_flags & ZEND_ACC_LINKED) && instanceof_function(scope, named) ? named : nullptr;
}

bool may_pass_this(const zend_op& call, const zend_class_entry* scope) {
    const zend_class_entry* type = scope ? called_relative(call, scope) : nullptr;
    if (!type) return false;
    if (call.op2_type != IS_CONST) return true;
    const zval* name = RT_CONSTANT(&call, call.op2);
    const auto* method = static_cast<zend_function*>(zend_hash_find_ptr(&type->function_table, Z_STR_P(name + 1)));
    return !method || !(method->common.fn_flags & ZEND_ACC_STATIC);
}

bool may_use_this(const zend_op& op, const zend_class_entry* scope) {
    switch (op.opcode) {
        case ZEND_FETCH_THIS:
        case ZEND_ISSET_ISEMPTY_THIS:
        case ZEND_INCLUDE_OR_EVAL:
            return true;
        case ZEND_FETCH_R:
        case ZEND_FETCH_W:
        case ZEND_FETCH_RW:
        case ZEND_FETCH_IS:
        case ZEND_FETCH_FUNC_ARG:
        case ZEND_FETCH_UNSET:
            return op.extended_value & ZEND_FETCH_LOCAL;
        case ZEND_INIT_STATIC_METHOD_CALL:
            return may_pass_this(op, scope);
        default:
            return false;
    }
}

bool reaches_this(const zend_op_array& code, const zend_class_entry* scope) {
    if (code.fn_flags & ZEND_ACC_STATIC) return false;
    if (code.fn_flags & ZEND_ACC_USES_THIS) return true;
    for (const zend_op& op : ops_of(code)) {
        if (may_use_this(op, scope)) return true;
    }
    for (const zend_op_array* inner : nested_in(code)) {
        if ((inner->fn_flags & ZEND_ACC_CLOSURE) && reaches_this(*inner, scope)) return true;
    }
    return false;
}

bool has_opcode(const zend_op_array& code, uint8_t opcode) {
    for (const zend_op& op : ops_of(code)) {
        if (op.opcode == opcode) return true;
    }
    for (const zend_op_array* inner : nested_in(code)) {
        if (has_opcode(*inner, opcode)) return true;
    }
    return false;
}

}  // namespace

ClosureCode ClosureCode::of(const zend_function* closure) {
    ClosureCode code;
    code.source_ = source_of(closure->op_array.filename);
    code.key_ = key_of(&closure->op_array);
    return code;
}

bool ClosureCode::instantiate(zval* result, zend_class_entry* scope, zend_class_entry* called_scope,
                              zval* this_object) const {
    zend_op_array* function = runnable_function(*source_, key_);
    if (!function) {
        zend_throw_error(nullptr, "Cannot compile the closure from %s in this thread", source_->path().c_str());
        return false;
    }
    zend_create_closure(result, reinterpret_cast<zend_function*>(function), scope, called_scope, this_object);
    return true;
}

bool can_reach_this(const zend_function* closure) { return reaches_this(closure->op_array, closure->common.scope); }

bool declares_class(const zend_function* closure) { return has_opcode(closure->op_array, ZEND_DECLARE_CLASS); }

bool declares_function(const zend_function* closure) { return has_opcode(closure->op_array, ZEND_DECLARE_FUNCTION); }

}  // namespace weft
