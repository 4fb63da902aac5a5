#include "Zend/async/transfer/serializing.h"

#include <string_view>

#include "Zend/async/transfer/layout.h"
#include "Zend/async/transfer/refusal.h"

extern "C" {
#include "ext/spl/spl_heap.h"
#include "ext/standard/basic_functions.h"
}

namespace weft::transfer {
namespace {

bool has_methods(const zend_class_entry* type) { return type->__serialize && type->__unserialize; }

// Null unless the class is a heap.
zend_class_entry* heap_base(const zend_class_entry* type) {
    if (instanceof_function(type, spl_ce_SplHeap)) return spl_ce_SplHeap;
    return instanceof_function(type, spl_ce_SplPriorityQueue) ? spl_ce_SplPriorityQueue : nullptr;
}

// SPL's own method, whatever a subclass has put in its place.
Value call_base(zend_object* heap, std::string_view name, std::initializer_list<zval> arguments = {}) {
    auto* method = zend_hash_str_find_ptr(&heap_base(heap->ce)->function_table, name.data(), name.size());
    Value result;
    zend_call_known_instance_method(static_cast<zend_function*>(method), heap, result.get(), arguments.size(),
                                    const_cast<zval*>(arguments.begin()));
    return result;
}

// Takes one of the entries that __debugInfo() adds to the properties. Undefined if it is missing.
Value take_entry(zend_array* state, const zend_class_entry* base, std::string_view name) {
    zend_string* key =
        zend_mangle_property_name(ZSTR_VAL(base->name), ZSTR_LEN(base->name), name.data(), name.size(), false);
    const zval* found = zend_hash_find(state, key);
    Value entry = found ? Value(found) : Value();
    zend_hash_del(state, key);
    zend_string_release(key);
    return entry;
}

// SPL restores a subclass's properties without a look at their types.
void check_property_types(zend_object* object) {
    for (int slot = 0; slot < object->ce->default_properties_count && !EG(exception); slot++) {
        const zend_property_info* property = object->ce->properties_info_table[slot];
        zval* value = OBJ_PROP_NUM(object, slot);
        if (!property || !ZEND_TYPE_IS_SET(property->type) || Z_ISUNDEF_P(value) || Z_ISREF_P(value)) continue;
        if (suits(property, value)) continue;
        Value misfit = Value::adopt(value);
        ZVAL_UNDEF(value);
        refuse_misfit(property, zend_zval_value_name(misfit.get()));
    }
}

// Inserting in the order of a heap's own array moves nothing, so members that compare equal keep their order too.
void restore_heap(zend_object* heap, zval* state) {
    const zend_class_entry* base = heap_base(heap->ce);
    SEPARATE_ARRAY(state);
    Value flags = take_entry(Z_ARR_P(state), base, "flags");
    Value members = take_entry(Z_ARR_P(state), base, "heap");
    take_entry(Z_ARR_P(state), base, "isCorrupted");
    if (!flags || Z_TYPE_P(members.get()) != IS_ARRAY) {
        return throw_transfer_error("Cannot receive an object of class %s: the sender's class is not a heap",
                                    ZSTR_VAL(heap->ce->name));
    }
    object_properties_load(heap, Z_ARR_P(state));
    check_property_types(heap);
    if (EG(exception)) return;
    bool is_queue = base == spl_ce_SplPriorityQueue;
    if (is_queue) call_base(heap, "setextractflags", {*flags.get()});
    for (const zval& member : items_of(members)) {
        if (EG(exception)) return;
        if (is_queue) {
            const Bucket* data_and_priority = Z_ARR(member)->arData;
            call_base(heap, "insert", {data_and_priority[0].val, data_and_priority[1].val});
        } else {
            call_base(heap, "insert", {member});
        }
    }
}

// Keeps a serialize() inside the method from sharing back-references with one that is running outside it.
Value call_apart(zend_function* method, zend_object* object, zval* argument) {
    Value result;
    BG(serialize_lock)++;
    zend_call_known_instance_method(method, object, result.get(), argument ? 1 : 0, argument);
    BG(serialize_lock)--;
    return result;
}

}  // namespace

bool is_serializable(const zend_class_entry* type) { return has_methods(type) || heap_base(type); }

Value state_of(zend_object* object) {
    if (!has_methods(object->ce)) return call_base(object, "__debuginfo");
    Value state = call_apart(object->ce->__serialize, object, nullptr);
    if (EG(exception)) return {};
    if (Z_ISREF_P(state.get())) zend_unwrap_reference(state.get());
    if (Z_TYPE_P(state.get()) == IS_ARRAY) return state;
    zend_type_error("%s::__serialize() must return an array", ZSTR_VAL(object->ce->name));
    return {};
}

void restore_state(zend_object* object, zval* state) {
    if (!has_methods(object->ce)) return restore_heap(object, state);
    call_apart(object->ce->__unserialize, object, state);
    if (object->ce->type == ZEND_USER_CLASS) check_property_types(object);
}

}  // namespace weft::transfer
