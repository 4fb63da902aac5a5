// Objects of every kind.

#include "Zend/async/transfer/hooks.h"
#include "Zend/async/transfer/packer.h"

extern "C" {
#include "Zend/zend_lazy_objects.h"
#include "Zend/zend_weakrefs.h"
}

namespace weft::transfer {
namespace {

// A closure is an object, a function and a table of its variables.
constexpr size_t closure_bytes = 768;

bool is_enum_case(const zend_object* object) { return object->ce->ce_flags & ZEND_ACC_ENUM; }

}  // namespace

const ClassNotes& Packer::notes_for(const zend_class_entry* type) {
    if (type != last_class_) {
        last_notes_ = &notes_on(type);
        last_class_ = type;
    }
    return *last_notes_;
}

uint32_t Packer::attach(const Description& description) {
    if (description.message != message_number_) {
        description.message = message_number_;
        description.attachment = attach(description.shape);
    }
    return description.attachment;
}

Byte* Packer::object(Byte* at, zend_object* object, int depth) {
    if (is_enum_case(object)) return write(at, attached_tag, attach(describe_case(object)));
    const ClassNotes& notes = notes_for(object->ce);
    bool is_plain = notes.crossing == Crossing::properties;
    bool is_weak_key = GC_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED;
    Byte flag = 0;
    if (GC_REFCOUNT(object) > 1 || is_weak_key || !is_plain || depth == 0) {
        Identities::Mark& mark = identities_.of_object(object);
        if (identities_.is_current(mark)) return again(at, mark);
        flag = remember(mark);
        if (is_weak_key) reach_weak_key(object);
    }
    envelope_->object_count++;
    return is_plain ? instance(at, object, notes, flag, depth) : special(at, object, notes, flag, depth);
}

Byte* Packer::instance(Byte* at, zend_object* object, const ClassNotes& notes, Byte flag, int depth) {
    const zend_object* holder = zend_object_is_lazy(object) ? realized(object) : object;
    if (!holder) return unprepared(at, object);
    if (holder->properties && has_dynamic_properties(holder)) return refuse(at, Obstacle::dynamic_properties, object);
    envelope_->has_state = true;
    heap_bytes_ += sizeof(zend_object) + zend_object_properties_size(object->ce);
    at = write(at, Byte(object_tag | flag), attach(notes.instances));
    return properties(at, holder, notes.property_offsets, depth);
}

Byte* Packer::special(Byte* at, zend_object* object, const ClassNotes& notes, Byte flag, int depth) {
    if (notes.crossing == Crossing::closure) return closure(at, object, flag, depth);
    if (notes.crossing == Crossing::handle) return handle(at, object, *notes.how, flag);
    envelope_->has_state = true;
    heap_bytes_ += object->handlers->offset + sizeof(zend_object) + zend_object_properties_size(object->ce);
    uint32_t id = identities_.id_of(identities_.of_object(object));
    switch (notes.crossing) {
        case Crossing::exception: {
            if (!survey_->is_lenient() && has_dynamic_properties(object)) {
                return refuse(at, Obstacle::dynamic_properties, object);
            }
            const zval* fields = survey_->stand_in(object);
            if (!fields) return unprepared(at, object);
            at = write(at, Byte(object_tag | flag), attach(notes.instances));
            return members(at, {Members::In::list, Z_ARR_P(fields)->nNumUsed, Z_ARR_P(fields)->arPacked}, depth);
        }
        case Crossing::serialized: {
            const zval* data = survey_->stand_in(object);
            if (!data) return unprepared(at, object);
            envelope_->serialized_count++;
            at = write(at, Byte(serialized_tag | flag), attach(notes.instances), survey_->rank(object));
            return members(at, {Members::In::list, 1, data}, depth);
        }
        case Crossing::weak_reference:
            if (zend_object* referent = zend_weakref_referent(object)) {
                add_weak_entry({id, 0, referent, &EG(uninitialized_zval)});
            }
            return write(at, Byte(weak_reference_tag | flag));
        case Crossing::weak_map: {
            uint32_t position = 0;
            zend_ulong key = 0;
            zval* entry = nullptr;
            ZEND_HASH_FOREACH_NUM_KEY_VAL(zend_weakmap_entries(object), key, entry) {
                add_weak_entry({id, position++, zend_weakref_key_to_object(key), entry});
            }
            ZEND_HASH_FOREACH_END();
            return write(at, Byte(weak_map_tag | flag));
        }
        default:
            return refuse(at, Obstacle::native_object, object);
    }
}

Byte* Packer::closure(Byte* at, zend_object* closure, Byte flag, int depth) {
    ClosureParts parts = parts_of(closure);
    if (parts.obstacle != Obstacle::none) return refuse(at, parts.obstacle, closure);
    const zend_function* function = parts.function;
    Scopes scopes;
    if (function->common.scope) scopes.lexical = attach(notes_for(function->common.scope).scope);
    if (parts.called_scope) scopes.called = attach(notes_for(parts.called_scope).scope);

    uint32_t attachment = parts.is_named ? attach(NamedCallable{describe_function(function), scopes})
                                         : attach(ClosureBody{std::move(parts.code), scopes});
    envelope_->has_state |= parts.has_state;
    heap_bytes_ += closure_bytes;

    auto count = static_cast<uint32_t>(parts.captures.size());
    at = write(at, Byte(closure_tag | flag), attachment, parts.bound_this != nullptr, count);
    if (parts.bound_this) at = members(at, {Members::In::list, 1, parts.bound_this}, depth);
    return count == 0 ? at : members(at, {Members::In::captures, count, parts.captures.data()}, depth);
}

Byte* Packer::handle(Byte* at, zend_object* object, const Transferable& how, Byte flag) {
    if (how.claim && many_readers_) return refuse(at, Obstacle::crosses_once, object);
    if (writer_.refusal()) return at;
    Handle handle{&how, how.pack(object)};
    if (!handle.handle) return refuse(at, Obstacle::thrown, object);
    if (how.claim) claims_.emplace_back(object, handle);
    return write(at, Byte(attached_tag | flag), attach(handle));
}

Byte* Packer::unprepared(Byte* at, zend_object* object) {
    unprepared_.push_back(object);
    return at;
}

// An entry crosses only if its key does, by some other way. Enum cases are alive in every thread.
void Packer::add_weak_entry(WeakEntry entry) {
    bool is_reached = is_enum_case(entry.key) || identities_.is_current(identities_.of_object(entry.key));
    (is_reached ? reached_ : unreached_[entry.key]).push_back(entry);
}

void Packer::reach_weak_key(zend_object* key) {
    if (auto waiting = unreached_.extract(key)) {
        reached_.insert(reached_.end(), waiting.mapped().begin(), waiting.mapped().end());
    }
}

// Each is a list of its owner's id, its position, its key and its value.
Byte* Packer::weak_entries(Byte* at) {
    // A value may reach more keys.
    for (size_t i = 0; i < reached_.size(); i++) {
        WeakEntry entry = reached_[i];
        std::array<zval, 4> fields;
        ZVAL_LONG(fields.data(), entry.owner);
        ZVAL_LONG(&fields[1], entry.position);
        ZVAL_OBJ(&fields[2], entry.key);
        ZVAL_COPY_VALUE(&fields[3], entry.value);
        at = postponed(members(at, {Members::In::list, fields.size(), fields.data()}, 0));
    }
    envelope_->weak_entry_count = reached_.size();
    reached_.clear();
    return at;
}

}  // namespace weft::transfer
