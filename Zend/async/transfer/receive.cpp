// The steps around the builder that can fail or run PHP code.

#include "Zend/async/transfer/receive.h"

#include "Zend/async/transfer/builder.h"
#include "Zend/async/transfer/refusal.h"
#include "Zend/async/transfer/request_local.h"
#include "Zend/async/transfer/serializing.h"

namespace weft::transfer {
namespace {

// A receiver that has no room for less than this is about to run out anyway, and could not make the exception.
constexpr size_t smallest_refusable = size_t{64} << 10;
constexpr size_t smallest_bulk = size_t{512} << 10;

zend_class_entry* scope_at(const Reading& reading, uint32_t attachment) {
    return attachment == Scopes::none ? nullptr : reading.resolved[attachment].layout->type;
}

bool resolve(const Reading& reading, const Attachment& attachment, Resolved& resolved) {
    if (const auto* shape = std::get_if<Ref<Shape>>(&attachment)) {
        resolved.layout = Layout::of(*shape).leak();
        return resolved.layout;
    }
    if (const auto* handle = std::get_if<Handle>(&attachment)) {
        resolved.object = handle->how->unpack(handle->handle);
        return resolved.object;
    }
    zval closure;
    if (const auto* body = std::get_if<ClosureBody>(&attachment)) {
        Scopes scopes = body->scopes;
        if (!body->code.instantiate(&closure, scope_at(reading, scopes.lexical), scope_at(reading, scopes.called),
                                    nullptr)) {
            return false;
        }
    } else if (const auto* named = std::get_if<NamedCallable>(&attachment)) {
        Scopes scopes = named->scopes;
        if (!make_named_closure(&closure, *named->name, scope_at(reading, scopes.lexical),
                                scope_at(reading, scopes.called))) {
            return false;
        }
    } else {
        return true;
    }
    resolved.object = Z_OBJ(closure);
    return true;
}

size_t bytes_needed(const Envelope& envelope) {
    // The table of objects doubles when it is full.
    size_t handles = EG(objects_store).top + size_t{envelope.object_count};
    return envelope.heap_bytes + (handles > EG(objects_store).size ? handles * sizeof(void*) : 0);
}

bool refuse_for_memory(size_t needed) {
    throw_transfer_error(
        "Cannot receive a value of about %zu bytes: it does not fit in this thread's memory_limit of %zu", needed,
        static_cast<size_t>(PG(memory_limit)));
    return false;
}

bool make_room(size_t needed) {
    auto fits = [needed] { return zend_memory_usage(false) + needed <= static_cast<size_t>(PG(memory_limit)); };
    if (fits()) return true;
    gc_collect_cycles();
    return !EG(exception) && (fits() || refuse_for_memory(needed));
}

// The estimate cannot know how the heap is fragmented. PHP lets allocations pass the limit and fails the request at
// its next step, which is not needed if the values go again at once.
void forgive_excess() {
    zend_mm_oom_info_dtor(&EG(delayed_oom));
    EG(delayed_oom).state = ZEND_OOM_STATE_NONE;
}

void give_memory_back() {
    gc_collect_cycles();
    if (is_zend_mm()) zend_mm_gc(zend_mm_get_heap());
    // Also drops the chunks that the heap keeps in reserve.
    zend_set_memory_limit(PG(memory_limit));
}

bool unserialize(std::span<Serialized> waiting) {
    std::sort(waiting.begin(), waiting.end(),
              [](const Serialized& one, const Serialized& other) { return one.rank < other.rank; });
    for (Serialized& next : waiting) {
        restore_state(Z_OBJ(next.object), &next.data);
        if (EG(exception)) return false;
    }
    return true;
}

// From here on the values are whole, but nothing has seen them.
bool accept(Reading& reading, bool overflowed) {
    std::span waiting(reading.serialized, reading.envelope.serialized_count);
    std::span destructible(reading.destructible, reading.destructible_count);
    for (zend_object* object : destructible) GC_ADDREF(object);
    bool accepted =
        !overflowed && (reading.misfit ? refuse_misfit(reading.misfit, reading.misfit_type) : unserialize(waiting));
    for (zend_object* object : destructible) {
        if (!accepted) GC_ADD_FLAGS(object, IS_OBJ_DESTRUCTOR_CALLED);
    }
    for (Serialized& done : waiting) {
        zval_ptr_dtor(&done.data);
        zval_ptr_dtor(&done.object);
    }
    for (zend_object* object : destructible) OBJ_RELEASE(object);
    if (reading.serialized) efree(reading.serialized);
    if (reading.destructible) efree(reading.destructible);
    return accepted && !EG(exception);
}

void drop(std::span<zval> targets) {
    for (zval& target : targets) {
        zval_ptr_dtor(&target);
        ZVAL_UNDEF(&target);
    }
}

bool build(Reading& reading, std::span<zval> targets) {
    const Envelope& envelope = reading.envelope;
    // The request is about to fail. A loop over many messages must not take it past the hard limit first.
    if (ZEND_HAS_OOM()) return refuse_for_memory(envelope.heap_bytes);
    size_t needed = envelope.heap_bytes < smallest_refusable ? 0 : bytes_needed(envelope);
    if (needed != 0 && !make_room(needed)) return false;
    if (envelope.serialized_count != 0) {
        reading.serialized = static_cast<Serialized*>(safe_emalloc(envelope.serialized_count, sizeof(Serialized), 0));
    }
    Builder& builder = RequestLocal<Builder>::get();
    if (needed < smallest_bulk) {
        builder.build(reading, targets);
    } else {
        BulkAllocation bulk;
        builder.build(reading, targets);
    }

    bool overflowed = needed != 0 && ZEND_HAS_OOM();
    if (!overflowed && !reading.misfit && !reading.serialized && !reading.destructible) return true;
    if (accept(reading, overflowed)) return true;
    drop(targets);
    if (!overflowed) return false;
    give_memory_back();
    forgive_excess();
    return refuse_for_memory(needed);
}

bool resolve_and_build(Reading& reading, std::span<zval> targets) {
    Resolved* next = reading.resolved;
    for (const Attachment& attachment : reading.envelope.attachments) {
        if (!resolve(reading, attachment, *next++)) return false;
    }
    return build(reading, targets);
}

}  // namespace

bool receive(Envelope& envelope, std::span<zval> targets, const zval* constants, bool consumes) {
    for (zval& target : targets) ZVAL_UNDEF(&target);
    size_t count = envelope.attachments.size();
    std::array<Resolved, 4> few;
    Reading reading{.envelope = envelope, .consumes = consumes, .constants = constants, .resolved = few.data()};
    if (count > few.size()) reading.resolved = static_cast<Resolved*>(ecalloc(count, sizeof(Resolved)));

    bool received = resolve_and_build(reading, targets);

    bool ran_code = !received || reading.serialized;
    for (Resolved resolved : std::span(reading.resolved, count)) {
        if (resolved.layout) resolved.layout->release();
        // Unless PHP code has dropped it, an object is still among the values, and no concern of the cycle collector.
        if (resolved.object) ran_code ? OBJ_RELEASE(resolved.object) : void(GC_DELREF(resolved.object));
    }
    if (count > few.size()) efree(reading.resolved);
    return received;
}

}  // namespace weft::transfer
