#pragma once

#include <bit>
#include <span>
#include <vector>

#include "Zend/async/transfer/envelope.h"
#include "Zend/async/transfer/format.h"
#include "Zend/async/transfer/layout.h"

namespace weft::transfer {

// What the receiver made of an attachment. It owns whichever is set.
struct Resolved {
    Layout* layout = nullptr;
    zend_object* object = nullptr;
};

// An object that waits for its __unserialize(). Owns both values.
struct Serialized {
    zval object;
    zval data;
    uint32_t rank;
};

// One reading of a message. Its lists are in request memory, or on the stack.
struct Reading {
    Envelope& envelope;
    // Whether it is the last, and so may take the message's pages.
    bool consumes = false;
    const zval* constants = nullptr;
    Resolved* resolved = nullptr;

    // The builder fills the rest.
    Serialized* serialized = nullptr;
    // Objects with a destructor, which must not run if the reading fails. Borrowed.
    zend_object** destructible = nullptr;
    uint32_t destructible_count = 0;
    // The first property whose type does not allow the value that came for it.
    const zend_property_info* misfit = nullptr;
    const char* misfit_type = nullptr;
};

// A small block still begins with the address of the next free one, which is seldom in the processor's cache.
// So fetch it now, and its last word, which the heap checks. A prefetch of any other address does no harm.
[[gnu::always_inline]] inline void* allocate(size_t size) {
    void* block = emalloc(size);
    const char* next = *static_cast<const char**>(block);
    // Block sizes go up by a quarter of a power of two.
    const size_t step = std::max(std::bit_floor(size - 1) / 4, sizeof(void*));
    __builtin_prefetch(next, 1);
    __builtin_prefetch(next + ((size - 1) | (step - 1)), 1);
    return block;
}

// Makes the values of a stream. It runs no PHP code and never stops early, so one per request serves every message.
class Builder {
public:
    void build(Reading& reading, std::span<zval> targets);

private:
    // The places that a container's members go to.
    struct Members {
        void* first;
        uint32_t count;
        // Unused for an object.
        uint32_t stride;
        Layout* layout = nullptr;
    };

    const Byte* value(const Byte* at, zval* target, int depth);
    const Byte* compound(const Byte* at, Byte tag, zval* target, int depth);
    const Byte* members(const Byte* at, Members members, int depth);
    const Byte* members_inline(const Byte* at, Members members, int depth);
    const Byte* postpone(const Byte* at, Members members);
    const Byte* properties(const Byte* at, zend_object* object, Layout& layout, int depth);
    const Byte* postponed(const Byte* at);
    void remember(Byte tag, const zval* value) {
        if (tag & remember_flag) *next_id_++ = Z_COUNTED_P(value);
    }
    void recall(uint32_t id, zval* target) const;
    void* take_pages(uint32_t attachment, size_t size, size_t used);
    const Byte* short_string(const Byte* at, Byte tag, zval* target);
    const Byte* list(const Byte* at, Byte tag, ListSize size, zval* target, int depth);
    const Byte* table(const Byte* at, Byte tag, zval* target, int depth);
    const Byte* row(const Byte* at, Byte tag, zval* target, int depth);

    // builder_objects.cpp
    const Byte* object(const Byte* at, Byte tag, zval* target, int depth);
    const Byte* serialized(const Byte* at, Byte tag, zval* target, int depth);
    const Byte* closure(const Byte* at, Byte tag, zval* target, int depth);
    void note_destructor(zend_object* object);
    void check_type(Layout::Slot& slot, zval* value);
    const Byte* weak_entries(const Byte* at);

    Reading* reading_ = nullptr;
    std::vector<zend_refcounted*> ids_;
    zend_refcounted** next_id_ = nullptr;
    Serialized* next_serialized_ = nullptr;
    std::vector<Members> postponed_;
};

}  // namespace weft::transfer
