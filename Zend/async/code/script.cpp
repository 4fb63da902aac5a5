#include "Zend/async/code/script.h"

#include <algorithm>
#include <span>

#include "Zend/async/code/hooks.h"
#include "Zend/async/code/text.h"

namespace weft {
namespace {

using Visitor = std::function<void(zend_op_array*)>;

// Which of an op_array's reserved slots holds its number.
int number_slot = 0;

void visit_nested(const zend_op_array& outer, const Visitor& visit) {
    for (zend_op_array* inner : std::span(outer.dynamic_func_defs, outer.num_dynamic_func_defs)) {
        visit(inner);
        visit_nested(*inner, visit);
    }
}

bool is_own_method(const zend_function* method, const zend_class_entry* type) {
    return method && method->type == ZEND_USER_FUNCTION && method->common.scope == type &&
           !(method->common.fn_flags & ZEND_ACC_TRAIT_CLONE);
}

void visit_class(zend_class_entry* type, const Visitor& visit) {
    zval* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_VAL(&type->function_table, entry) {
        if (is_own_method(Z_FUNC_P(entry), type)) visit_nested(Z_FUNC_P(entry)->op_array, visit);
    }
    ZEND_HASH_FOREACH_END();
    ZEND_HASH_MAP_FOREACH_VAL(&type->properties_info, entry) {
        auto* property = static_cast<zend_property_info*>(Z_PTR_P(entry));
        if (!property->hooks) continue;
        for (zend_function* hook : std::span(property->hooks, ZEND_PROPERTY_HOOK_COUNT)) {
            if (is_own_method(hook, type)) visit_nested(hook->op_array, visit);
        }
    }
    ZEND_HASH_FOREACH_END();
}

bool is_declaration(const zend_op& op) {
    return op.opcode == ZEND_DECLARE_CLASS || op.opcode == ZEND_DECLARE_CLASS_DELAYED || op.opcode == ZEND_NOP ||
           op.opcode == ZEND_RETURN;
}

}  // namespace

void reserve_function_numbers() { number_slot = zend_get_resource_handle("true_async"); }

// Numbers wrap around, which the line makes up for.
FunctionKey key_of(const zend_op_array* function) {
    return FunctionKey{function->line_start} << 32 | reinterpret_cast<uintptr_t>(function->reserved[number_slot]);
}

ClassKey key_of(const zend_class_entry* type) {
    ClassKey key{type->info.user.line_start};
    if (type->function_table.nNumUsed == 0) return key;
    const zend_function* first = Z_FUNC(type->function_table.arData[0].val);
    if (is_own_method(first, type)) key.first_method = key_of(&first->op_array);
    return key;
}

void for_each_function(zend_persistent_script* compiled, const Visitor& visit) {
    visit_nested(compiled->script.main_op_array, visit);
    zval* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_VAL(&compiled->script.function_table, entry) {
        visit(&Z_FUNC_P(entry)->op_array);
        visit_nested(Z_FUNC_P(entry)->op_array, visit);
    }
    ZEND_HASH_FOREACH_END();
    ZEND_HASH_MAP_FOREACH_VAL(&compiled->script.class_table, entry) { visit_class(Z_CE_P(entry), visit); }
    ZEND_HASH_FOREACH_END();
}

Script::Script(zend_persistent_script* compiled, Diagnostics diagnostics)
    : compiled_(compiled), diagnostics_(std::move(diagnostics)) {
    for_each_function(compiled, [&](zend_op_array* function) { functions_.try_emplace(key_of(function), function); });
    Bucket* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_BUCKET(&compiled->script.class_table, entry) {
        zend_class_entry* type = Z_CE(entry->val);
        classes_.emplace(text_of(type->name), type);
        if (!(type->ce_flags & ZEND_ACC_TOP_LEVEL)) inner_classes_.push_back(entry);
    }
    ZEND_HASH_FOREACH_END();
    const zend_op_array& body = compiled->script.main_op_array;
    only_declares_ = std::all_of(body.opcodes, body.opcodes + body.last, is_declaration);
}

zend_op_array* Script::find_function(FunctionKey key) const {
    auto found = functions_.find(key);
    return found == functions_.end() ? nullptr : found->second;
}

zend_class_entry* Script::find_class(std::string_view name, ClassKey key) const {
    for (auto [entry, end] = classes_.equal_range(name); entry != end; ++entry) {
        if (key_of(entry->second) == key) return entry->second;
    }
    return nullptr;
}

}  // namespace weft

void weft_number_function(zend_op_array* function, zend_ast_attr number) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the slot is a pointer, and is never followed
    function->reserved[weft::number_slot] = reinterpret_cast<void*>(uintptr_t{number});
}
