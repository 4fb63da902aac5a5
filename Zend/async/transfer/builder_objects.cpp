// Objects of every kind.

#include "Zend/async/transfer/builder.h"
#include "Zend/async/transfer/hooks.h"

extern "C" {
#include "Zend/zend_weakrefs.h"
}

namespace weft::transfer {
namespace {

struct WeakEntry {
    zval owner;
    zval position;
    zval key;
    zval value;
};

}  // namespace

// Every property comes from the message, so the defaults are skipped, and so is the trace that a new exception takes.
const Byte* Builder::object(const Byte* at, Byte tag, zval* target, int depth) {
    Layout& layout = *reading_->resolved[read<uint32_t>(at)].layout;
    auto* object = static_cast<zend_object*>(allocate(sizeof(zend_object) + zend_object_properties_size(layout.type)));
    zend_object_std_init(object, layout.type);
    if (layout.has_unused_slots) {
        memset(object->properties_table, 0, layout.type->default_properties_count * sizeof(zval));
    }
    if (layout.type->destructor) note_destructor(object);
    ZVAL_OBJ(target, object);
    remember(tag, target);
    return members(at, {object, 0, 0, &layout}, depth);
}

const Byte* Builder::serialized(const Byte* at, Byte tag, zval* target, int depth) {
    zend_class_entry* type = reading_->resolved[read<uint32_t>(at)].layout->type;
    Serialized& waiting = *next_serialized_++;
    waiting.rank = read<uint32_t>(at);
    object_init_ex(target, type);
    if (type->destructor) note_destructor(Z_OBJ_P(target));
    ZVAL_COPY(&waiting.object, target);
    remember(tag, target);
    return members(at, {&waiting.data, 1, sizeof(zval)}, depth);
}

const Byte* Builder::closure(const Byte* at, Byte tag, zval* target, int depth) {
    zend_object* closure = reading_->resolved[read<uint32_t>(at)].object;
    bool has_this = read<bool>(at);
    auto count = read<uint32_t>(at);
    ZVAL_OBJ_COPY(target, closure);
    remember(tag, target);
    if (has_this) at = members(at, {zend_get_closure_this_ptr(target), 1, sizeof(zval)}, depth);
    if (count == 0) return at;
    // These hold null so far.
    Bucket* captures = zend_get_closure_method_def(closure)->op_array.static_variables->arData;
    return members(at, {captures, count, sizeof(Bucket)}, depth);
}

void Builder::note_destructor(zend_object* object) {
    if (!reading_->destructible) {
        reading_->destructible =
            static_cast<zend_object**>(safe_emalloc(reading_->envelope.object_count, sizeof(void*), 0));
    }
    reading_->destructible[reading_->destructible_count++] = object;
}

// Even a class with the same declaration is checked: the value's own class may have other parents here.
void Builder::check_type(Layout::Slot& slot, zval* value) {
    if (Z_ISUNDEF_P(value) || reading_->misfit) return;
    if (!suits(slot.property, value)) {
        reading_->misfit = slot.property;
        reading_->misfit_type = zend_zval_value_name(value);
    } else if (Z_TYPE_P(value) == IS_OBJECT) {
        slot.accepted = Z_OBJCE_P(value);
    }
}

const Byte* Builder::weak_entries(const Byte* at) {
    std::vector<WeakEntry> entries(reading_->envelope.weak_entry_count);
    for (WeakEntry& entry : entries) at = postponed(members(at, {&entry, 4, sizeof(zval)}, 0));
    std::stable_sort(entries.begin(), entries.end(), [](const WeakEntry& one, const WeakEntry& other) {
        return Z_LVAL(one.position) < Z_LVAL(other.position);
    });
    for (WeakEntry& entry : entries) {
        auto* owner = reinterpret_cast<zend_object*>(ids_[Z_LVAL(entry.owner)]);
        if (owner->ce == zend_ce_weakref) {
            zend_weakref_attach(owner, Z_OBJ(entry.key));
        } else {
            owner->handlers->write_dimension(owner, &entry.key, &entry.value);
        }
        // Each has another holder by now.
        Z_TRY_DELREF(entry.key);
        Z_TRY_DELREF(entry.value);
    }
    return at;
}

}  // namespace weft::transfer
