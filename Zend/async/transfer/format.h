#pragma once

// The stream inside a message. A record is a tag and its fields, unaligned, and never spans two segments.
//
// A container's record is followed by those of its members, unless it lies `deepest` containers down. Then both
// sides put the members off until the records in hand are finished, first in, first out. That keeps recursion shallow.

#include <cstring>
#include <utility>

#include "Zend/async/php.h"
#include "Zend/async/transfer/segment.h"

namespace weft::transfer {

enum Tag : Byte {
    // PHP's own types.
    undefined_tag = IS_UNDEF,
    null_tag = IS_NULL,
    false_tag = IS_FALSE,
    true_tag = IS_TRUE,
    integer_tag = IS_LONG,  // value
    float_tag = IS_DOUBLE,  // value

    short_string_tag,    // length (one byte), text
    long_string_tag,     // length, text
    huge_string_tag,     // length, attachment
    lasting_string_tag,  // pointer
    lasting_array_tag,   // pointer
    again_tag,           // id
    constant_tag,        // index among the companion's values
    list_tag,            // length, members
    sparse_list_tag,     // ListSize, members and holes
    scalar_list_tag,     // ListSize, zvals
    huge_list_tag,       // ListSize, attachment
    table_tag,           // length, next free key, (key, hash) for each member, members
    row_tag,             // id of an earlier table with the same keys, members
    object_tag,          // attachment, properties
    serialized_tag,      // attachment, rank, what __serialize() returned
    attached_tag,        // attachment
    closure_tag,         // attachment, whether $this follows, number of captures, $this, captures
    weak_reference_tag,
    weak_map_tag,
    uninitialized_tag,  // a typed property that was never set, as opposed to unset()
    next_segment_tag,   // pointer
};

// Added to a tag, gives its value the next id.
inline constexpr Byte remember_flag = 0x80;

// So many levels fit in the stack that PHP keeps in reserve. Unoptimized frames are several times as large.
inline constexpr int deepest = ZEND_DEBUG ? 12 : 48;
inline constexpr size_t longest_short_string = 63;
// Room for any record but a long string or a list of scalars, and then for the step to the next segment.
inline constexpr size_t record_room = 96;

// The other thread was the last to touch the stream, so both ask for it this many bytes early.
inline constexpr size_t stream_lookahead = 512;

struct ListSize {
    uint32_t used;
    uint32_t count;
    zend_long next_free;
};

template <class... Fields>
Byte* write(Byte* at, const Fields&... fields) {
    ((memcpy(at, &fields, sizeof(Fields)), at += sizeof(Fields)), ...);
    return at;
}

template <class Field>
Field read(const Byte*& at) {
    Field field;
    memcpy(&field, at, sizeof(Field));
    at += sizeof(Field);
    return field;
}

// For short runs, where a call would cost more than the copy. Rounds the length up to a step, or to one.
template <size_t step>
void copy_in_steps(void* to, const void* from, size_t length) {
    size_t done = 0;
    do {
        memcpy(static_cast<char*>(to) + done, static_cast<const char*>(from) + done, step);
        done += step;
        // Keeps the compiler from turning the loop into that call.
        asm("" : "+r"(done));
    } while (done < length);
}

// Copies up to eight bytes more than asked, which both a zend_string and a record have room for.
inline void copy_words(void* to, const void* from, size_t length) {
#ifdef __SANITIZE_ADDRESS__
    // Some strings owe that room to the allocator's rounding, and this allocator alone does not round.
    memcpy(to, from, length);
#else
    copy_in_steps<sizeof(uint64_t)>(to, from, length);
#endif
}

inline uint32_t capacity_for(uint32_t length) {
    return length <= HT_MIN_SIZE ? HT_MIN_SIZE : 2U << (31 - __builtin_clz(length - 1));
}

inline size_t list_bytes(uint32_t length) { return HT_PACKED_SIZE_EX(capacity_for(length), HT_MIN_MASK); }

inline size_t table_bytes(uint32_t length) {
    uint32_t capacity = capacity_for(length);
    return HT_SIZE_EX(capacity, HT_SIZE_TO_MASK(capacity));
}

// Empty, and with no trace of former members in the key that `$array[] =` would use.
inline bool is_as_new(const zend_array* array) { return array->nNumOfElements == 0 && array->nNextFreeElement <= 0; }

// Gives a bucket its key and puts it in its hash chain.
inline void link_bucket(zend_array* table, uint32_t index, zend_string* key, zend_ulong hash) {
    Bucket& bucket = table->arData[index];
    bucket.key = key;
    bucket.h = hash;
    uint32_t slot = hash | table->nTableMask;
    Z_NEXT(bucket.val) = std::exchange(HT_HASH(table, slot), HT_IDX_TO_HASH(index));
}

inline size_t string_bytes(size_t length) { return ZEND_MM_ALIGNED_SIZE(_ZSTR_STRUCT_SIZE(length)); }

}  // namespace weft::transfer
