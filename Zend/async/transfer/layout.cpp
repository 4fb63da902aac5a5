#include "Zend/async/transfer/layout.h"

#include <absl/container/flat_hash_map.h>

#include "Zend/async/code/hooks.h"
#include "Zend/async/code/names.h"
#include "Zend/async/errors.h"
#include "Zend/async/transfer/refusal.h"
#include "Zend/async/transfer/request_local.h"

namespace weft::transfer {
namespace {

using Layouts = absl::flat_hash_map<const Shape*, Ref<Layout>>;

// Each sending request has shapes of its own, and a long-lived receiver hears from many.
constexpr size_t most_layouts = 4096;

Value string_of(const std::string& text) {
    Value string;
    ZVAL_STRINGL(string.get(), text.data(), text.size());
    return string;
}

const char* bare_name(const std::string& property_key) {
    size_t end_of_class = property_key.rfind('\0');
    return property_key.c_str() + (end_of_class == std::string::npos ? 0 : end_of_class + 1);
}

bool refuse_shape(const Shape& shape, const char* reason, const char* name = "") {
    throw_transfer_error("Cannot receive an object of class %s: %s%s", shape.name.c_str(), reason, name);
    return false;
}

bool match_properties(const Shape& shape, Layout& layout) {
    absl::flat_hash_map<std::string, const zend_property_info*> ours;
    for (const zend_property_info* property : stored_properties(layout.type)) ours[property_key(property)] = property;
    layout.has_unused_slots = ours.size() != static_cast<size_t>(layout.type->default_properties_count);
    for (const std::string& key : shape.property_keys) {
        auto match = ours.extract(key);
        if (!match) return refuse_shape(shape, "this thread's class lacks the property $", bare_name(key));
        const zend_property_info* property = match.mapped();
        uint32_t allowed = ZEND_TYPE_IS_SET(property->type) ? ZEND_TYPE_PURE_MASK(property->type) : MAY_BE_ANY;
        layout.slots.push_back({property->offset, allowed, property});
    }
    if (ours.empty()) return true;
    auto first = std::min_element(ours.begin(), ours.end());
    return refuse_shape(shape, "the sender's class lacks the property $", bare_name(first->first));
}

bool match_instances(const Shape& shape, Layout& layout) {
    if ((layout.type->ce_flags & ZEND_ACC_UNINSTANTIABLE) || crossing_of(layout.type) != shape.crossing) {
        return refuse_shape(shape, "this thread has another kind of class by that name");
    }
    return shape.crossing == Crossing::serialized || match_properties(shape, layout);
}

// Evaluates what the class needs before its first use. May run PHP code.
bool complete(const Shape& shape, zend_class_entry* type, zend_object*& enum_case) {
    if (shape.of == Shape::Of::instances) return zend_update_class_constants(type) == SUCCESS;
    if (shape.of != Shape::Of::enum_case) return true;
    auto* constant = static_cast<zend_class_constant*>(
        zend_hash_str_find_ptr(CE_CONSTANTS_TABLE(type), shape.case_name.data(), shape.case_name.size()));
    if (!constant || !(ZEND_CLASS_CONST_FLAGS(constant) & ZEND_CLASS_CONST_IS_CASE)) {
        return refuse_shape(shape, "this thread's class lacks the case ", shape.case_name.c_str());
    }
    if (zval_update_constant_ex(&constant->value, constant->ce) == FAILURE) return false;
    enum_case = Z_OBJ(constant->value);
    return true;
}

zend_function* find_method(zend_class_entry* scope, zend_string* name) {
    return static_cast<zend_function*>(zend_hash_find_ptr_lc(&scope->function_table, name));
}

}  // namespace

Ref<Layout> Layout::of(const Ref<Shape>& shape) {
    Layouts& layouts = RequestLocal<Layouts>::get();
    if (auto known = layouts.find(shape.get()); known != layouts.end()) return known->second;

    zend_class_entry* type = find_class(Z_STR_P(string_of(shape->name).get()));
    if (!type && !EG(exception)) {
        throw_transfer_error("Cannot receive a value that needs class %s: this thread has no such class%s",
                             shape->name.c_str(), weft_missing_class_note());
    }
    zend_object* enum_case = nullptr;
    if (!type || !complete(*shape, type, enum_case)) return {};

    auto layout = make_shared<Layout>();
    layout->type = type;
    layout->enum_case = enum_case;
    layout->shape_ = shape;
    if (shape->of == Shape::Of::instances && !match_instances(*shape, *layout)) return {};
    if (layouts.size() == most_layouts) layouts.clear();
    return layouts[shape.get()] = layout;
}

bool suits(const zend_property_info* property, zval* value) {
    if (zend_verify_property_type(property, value, true)) return true;
    catch_error();
    return false;
}

bool refuse_misfit(const zend_property_info* property, const char* value_type) {
    zend_string* type = zend_type_to_string(property->type);
    throw_transfer_error("Cannot receive %s as property %s::$%s, which is of type %s in this thread", value_type,
                         ZSTR_VAL(property->ce->name), zend_get_unmangled_property_name(property->name),
                         ZSTR_VAL(type));
    zend_string_release(type);
    return false;
}

bool make_named_closure(zval* result, const Shape& name, zend_class_entry* scope, zend_class_entry* called_scope) {
    Value held_name = string_of(name.name);
    zend_string* function_name = Z_STR_P(held_name.get());
    zend_function* function = nullptr;
    if (!scope) {
        function = find_function(function_name);
    } else if (!name.is_magic) {
        function = find_method(scope, function_name);
    } else if (name.is_static ? scope->__callstatic : scope->__call) {
        function = zend_get_call_trampoline_func(scope, function_name, name.is_static);
    }
    bool is_same_kind = function && (!scope || name.is_static == ((function->common.fn_flags & ZEND_ACC_STATIC) != 0));
    if (!is_same_kind || (function->common.fn_flags & ZEND_ACC_ABSTRACT)) {
        if (EG(exception)) return false;
        throw_transfer_error("Cannot receive a closure of %s%s%s(): this thread has no such function",
                             scope ? ZSTR_VAL(scope->name) : "", scope ? "::" : "", name.name.c_str());
        return false;
    }
    zend_execute_data call{};
    call.func = function;
    Z_CE(call.This) = called_scope;
    zend_closure_from_frame(result, &call);
    return true;
}

}  // namespace weft::transfer
