#include "Zend/async/transfer/survey.h"

#include "Zend/async/errors.h"
#include "Zend/async/transfer/serializing.h"

extern "C" {
#include "Zend/zend_lazy_objects.h"
}

namespace weft::transfer {
namespace {

// A trace holds frames, which hold lists of arguments.
constexpr int trace_levels = 3;

zend_ulong address_of(const zval* value) { return reinterpret_cast<uintptr_t>(Z_COUNTED_P(value)) >> 3; }

void store(Value& table, zend_ulong key, Value value) {
    if (!table) array_init(table.get());
    zval owned;
    value.move_to(&owned);
    zend_hash_index_update(table.array(), key, &owned);
}

// Immutable arrays hold only scalars, strings and their own kind. A short array is quicker read than remembered.
bool needs_visit(const zval* value) {
    constexpr uint32_t longest_short_array = 16;
    if (Z_TYPE_P(value) != IS_ARRAY || !Z_REFCOUNTED_P(value)) return Z_TYPE_P(value) == IS_OBJECT;
    if (Z_ARR_P(value)->nNumUsed > longest_short_array) return true;
    zval* member = nullptr;
    ZEND_HASH_FOREACH_VAL(Z_ARR_P(value), member) {
        if (Z_TYPE_P(member) > IS_STRING) return true;
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

Value type_name(const zval* value) {
    Value name;
    ZVAL_STRING(name.get(), zend_zval_value_name(value));
    return name;
}

}  // namespace

struct Survey::Visit {
    // Owned.
    zval value;
    bool is_leaving;
};

uint32_t Survey::rank(const zend_object* object) const {
    const zval* rank = find(ranks_, object->handle);
    return rank ? Z_LVAL_P(rank) : next_rank_;
}

bool Survey::prepare(const zval* object) {
    if (!walk(object, false)) return false;
    // Reducing one may find more.
    while (next_exception_ < items_of(exceptions_).size() && !EG(exception)) {
        reduce(Z_OBJ(items_of(exceptions_)[next_exception_++]));
    }
    return !EG(exception);
}

// A probe asks whether the value can cross, and fails at any obstacle. Otherwise those are for the packer to report.
bool Survey::walk(const zval* root, bool probing) {
    if (!needs_visit(root)) return !probing || !blocks_probe(root);
    uint32_t seen_before = seen_ ? zend_hash_num_elements(seen_.array()) : 0;
    zend_stack pending;
    zend_stack_init(&pending, sizeof(Visit));
    bool passed = enter(root, probing, pending);
    while (passed && !zend_stack_is_empty(&pending)) {
        Visit visit = *static_cast<Visit*>(zend_stack_top(&pending));
        zend_stack_del_top(&pending);
        Value value = Value::adopt(&visit.value);
        if (!visit.is_leaving) {
            passed = enter(value.get(), probing, pending);
        } else if (Z_TYPE(visit.value) == IS_OBJECT && stand_in(value.object())) {
            Value rank;
            ZVAL_LONG(rank.get(), next_rank_++);
            store(ranks_, value.object()->handle, rank);
        }
    }
    if (!passed) forget_probe(pending, seen_before);
    zend_stack_destroy(&pending);
    return passed;
}

bool Survey::enter(const zval* value, bool probing, zend_stack& pending) {
    if (find(seen_, address_of(value))) return true;
    if (probing && find(blocked_, address_of(value))) return false;
    store(seen_, address_of(value), Value(value));

    // zend_stack grows by a constant step, which would make a long list cost its square.
    auto push = [&pending](const zval* owned, bool is_leaving) {
        if (pending.top == pending.max) {
            pending.max = std::max(16, 2 * pending.max);
            pending.elements = safe_erealloc(pending.elements, pending.size, pending.max, 0);
        }
        Visit visit{*owned, is_leaving};
        Z_ADDREF(visit.value);
        zend_stack_push(&pending, &visit);
    };
    push(value, true);

    bool is_object = Z_TYPE_P(value) == IS_OBJECT;
    if (is_object) {
        if (probing && blocks_probe(value)) return false;
        if (!run_code_of(Z_OBJ_P(value))) return false;
        // A lazy object has only now shown its properties.
        if (probing && blocks_probe(value)) return false;
        if (is_lenient() && notes_on(Z_OBJCE_P(value)).crossing == Crossing::exception) return true;
    }

    bool passed = true;
    int first_child = pending.top;
    for_each_child(value, is_object ? stand_in(Z_OBJ_P(value)) : nullptr, [&](const zval* child, Step step) {
        // Only the packer knows which weak entries cross, and it asks for those.
        if (step.by == Step::By::weak_entry && !probing) return;
        if (needs_visit(child)) return push(child, false);
        passed &= !probing || !blocks_probe(child);
    });
    auto* visits = static_cast<Visit*>(zend_stack_base(&pending));
    std::reverse(visits + first_child, visits + pending.top);
    return passed;
}

bool Survey::run_code_of(zend_object* object) {
    Crossing crossing = notes_on(object->ce).crossing;
    if (crossing == Crossing::properties) return !zend_object_is_lazy(object) || zend_lazy_object_init(object);
    if (stand_in(object)) return true;
    if (crossing == Crossing::exception) append(exceptions_, Value(object));
    if (crossing != Crossing::serialized) return true;

    Value data = state_of(object);
    if (!data) return false;
    append(prepared_, Value(object));
    store(stand_ins_, object->handle, std::move(data));
    return true;
}

bool Survey::blocks_probe(const zval* value) const {
    if (Z_TYPE_P(value) == IS_OBJECT && is_lenient()) {
        const zend_class_entry* type = Z_OBJCE_P(value);
        bool is_exception = notes_on(type).crossing == Crossing::exception;
        if (policy_ == Policy::leave_out_objects) {
            return !is_exception || (type->type == ZEND_USER_CLASS && type != known_class_);
        }
        if (is_exception) return false;
    }
    return obstacle_of(value) != Obstacle::none;
}

// What was still being walked holds the obstacle. The rest may lead back to that, so it is no longer known to be good.
void Survey::forget_probe(zend_stack& pending, uint32_t seen_before) {
    for (Visit& visit : std::span(static_cast<Visit*>(zend_stack_base(&pending)), pending.top)) {
        Value value = Value::adopt(&visit.value);
        if (visit.is_leaving) store(blocked_, address_of(&visit.value), value);
    }
    while (seen_ && zend_hash_num_elements(seen_.array()) > seen_before) {
        HashPosition last = 0;
        zend_ulong address = 0;
        zend_string* no_key = nullptr;
        zend_hash_internal_pointer_end_ex(seen_.array(), &last);
        zend_hash_get_current_key_ex(seen_.array(), &no_key, &address, &last);
        zend_hash_index_del(seen_.array(), address);
    }
}

// A copy of the outer arrays, with what cannot cross inside them named by its type. Undefined if that is the value.
Value Survey::crossable(const zval* value, int levels) {
    ZVAL_DEREF(value);
    // PHP code may run below, and change the place that this points to.
    Value held(value);
    if (Z_TYPE_P(value) != IS_ARRAY || levels == 0) {
        if (!EG(exception) && walk(held.get(), true)) return held;
        bool must_unwind = EG(exception) && (is_exit(EG(exception)) || is_cancellation(Value(EG(exception))));
        if (!must_unwind) catch_error();
        return {};
    }
    Value copy;
    ZVAL_ARR(copy.get(), zend_array_dup(held.array()));
    zval* member = nullptr;
    ZEND_HASH_FOREACH_VAL(copy.array(), member) {
        Value original = Value::adopt(member);
        Value kept = crossable(original.get(), levels - 1);
        (kept ? kept : type_name(original.get())).move_to(member);
    }
    ZEND_HASH_FOREACH_END();
    return copy;
}

Value Survey::field_or_less(const zval* value, const zend_property_info* property) {
    Value held(unwrapped(value));
    if (!held || !is_lenient()) return held;
    if (Value kept = crossable(held.get(), 0)) return kept;
    uint32_t allowed = ZEND_TYPE_IS_SET(property->type) ? ZEND_TYPE_PURE_MASK(property->type) : MAY_BE_ANY;
    if (Z_TYPE_P(held.get()) == IS_ARRAY) return crossable(held.get(), 1);
    if (allowed & MAY_BE_STRING) return type_name(held.get());
    return allowed & MAY_BE_NULL ? Value::null() : Value();
}

void Survey::reduce(zend_object* exception) {
    if (stand_in(exception)) return;
    const auto& offsets = notes_on(exception->ce).property_offsets;
    Value fields;
    array_init_size(fields.get(), offsets.size());
    zend_hash_real_init_packed(fields.array());
    for (uint32_t offset : offsets) {
        const zval* slot = OBJ_PROP(exception, offset);
        const zend_property_info* property = exception->ce->properties_info_table[OBJ_PROP_TO_NUM(offset)];
        Value field = offset == trace_offset ? crossable(slot, trace_levels) : field_or_less(slot, property);
        // Filled by hand, since a property may be undefined.
        field.move_to(&fields.array()->arPacked[fields.array()->nNumUsed++]);
        fields.array()->nNumOfElements++;
    }
    store(stand_ins_, exception->handle, std::move(fields));
}

}  // namespace weft::transfer
