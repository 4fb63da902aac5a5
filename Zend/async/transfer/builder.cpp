// Scalars, strings and arrays.

#include "Zend/async/transfer/builder.h"

extern "C" {
#include "Zend/zend_weakrefs.h"
}

namespace weft::transfer {
namespace {

// Most containers are of the smallest size, and the heap is quicker with a size that it knows at compile time.
[[gnu::always_inline]] inline void* allocate_members(size_t size, size_t usual_size) {
    return size == usual_size ? allocate(usual_size) : allocate(size);
}

zend_string* as_new_string(void* memory, size_t length) {
    auto* string = static_cast<zend_string*>(memory);
    GC_SET_REFCOUNT(string, 1);
    GC_TYPE_INFO(string) = GC_STRING;
    ZSTR_H(string) = 0;
    ZSTR_LEN(string) = length;
    return string;
}

[[gnu::always_inline]] inline zend_array* new_array(uint32_t flags, uint32_t mask, ListSize size, void* data) {
    auto* array = static_cast<zend_array*>(allocate(sizeof(zend_array)));
    GC_SET_REFCOUNT(array, 1);
    GC_TYPE_INFO(array) = GC_ARRAY;
    HT_FLAGS(array) = flags;
    array->nTableMask = mask;
    HT_SET_DATA_ADDR(array, data);
    array->nNumUsed = size.used;
    array->nNumOfElements = size.count;
    array->nTableSize = capacity_for(size.used);
    array->nInternalPointer = 0;
    array->nNextFreeElement = size.next_free;
    array->pDestructor = ZVAL_PTR_DTOR;
    return array;
}

[[gnu::always_inline]] inline zend_array* new_list(ListSize size, void* data) {
    zend_array* list = new_array(HASH_FLAG_PACKED | HASH_FLAG_STATIC_KEYS, HT_MIN_MASK, size, data);
    HT_HASH_RESET_PACKED(list);
    return list;
}

}  // namespace

[[gnu::always_inline]] inline const Byte* Builder::short_string(const Byte* at, Byte tag, zval* target) {
    size_t length = read<Byte>(at);
    zend_string* string = as_new_string(allocate(string_bytes(length)), length);
    copy_words(ZSTR_VAL(string), at, length);
    ZSTR_VAL(string)[length] = '\0';
    ZVAL_NEW_STR(target, string);
    remember(tag, target);
    return at + length;
}

// Leaves the last four bytes of the target alone: a bucket keeps its hash chain there.
[[gnu::always_inline]] inline const Byte* Builder::value(const Byte* at, zval* target, int depth) {
    Byte tag = read<Byte>(at);
    // Separate branches, so that the processor can guess where the next record starts.
    if (tag == integer_tag || tag == float_tag) {
        target->value = read<zend_value>(at);
        Z_TYPE_INFO_P(target) = tag;
        return at;
    }
    if (tag <= true_tag) {
        Z_TYPE_INFO_P(target) = tag;
        return at;
    }
    if ((tag & ~remember_flag) == short_string_tag) return short_string(at, tag, target);
    if (tag == lasting_string_tag) {
        ZVAL_INTERNED_STR(target, read<zend_string*>(at));
        return at;
    }
    if (tag == row_tag) return row(at, tag, target, depth);
    return compound(at, tag, target, depth);
}

[[gnu::always_inline]] inline const Byte* Builder::members_inline(const Byte* at, Members members, int depth) {
    if (++depth == deepest) [[unlikely]] {
        return postpone(at, members);
    }
    __builtin_prefetch(at + stream_lookahead);
    auto* place = static_cast<char*>(members.first);
    if (members.layout) return properties(at, static_cast<zend_object*>(members.first), *members.layout, depth);
    for (char* end = place + size_t{members.count} * members.stride; place != end; place += members.stride) {
        at = value(at, reinterpret_cast<zval*>(place), depth);
    }
    return at;
}

void Builder::build(Reading& reading, std::span<zval> targets) {
    reading_ = &reading;
    if (ids_.size() < reading.envelope.id_count) ids_.resize(reading.envelope.id_count);
    next_id_ = ids_.data();
    next_serialized_ = reading.serialized;
    const Byte* at = reading.envelope.stream();
    for (zval& target : targets) at = value(at, &target, 0);
    if (!postponed_.empty()) at = postponed(at);
    if (reading.envelope.weak_entry_count != 0) weak_entries(at);
}

void Builder::recall(uint32_t id, zval* target) const {
    zend_refcounted* known = ids_[id];
    GC_ADDREF(known);
    Z_COUNTED_P(target) = known;
    Byte type = GC_TYPE(known);
    Z_TYPE_INFO_P(target) = type == IS_STRING ? IS_STRING_EX : type == IS_ARRAY ? IS_ARRAY_EX : IS_OBJECT_EX;
}

const Byte* Builder::compound(const Byte* at, Byte tag, zval* target, int depth) {
    switch (tag & ~remember_flag) {
        case long_string_tag: {
            auto length = read<uint32_t>(at);
            ZVAL_STRINGL(target, reinterpret_cast<const char*>(at), length);
            at += length;
            break;
        }
        case huge_string_tag: {
            auto length = read<size_t>(at);
            size_t size = string_bytes(length);
            ZVAL_NEW_STR(target, as_new_string(take_pages(read<uint32_t>(at), size, size), length));
            break;
        }
        case lasting_array_tag:
            Z_ARR_P(target) = read<zend_array*>(at);
            Z_TYPE_INFO_P(target) = IS_ARRAY;
            break;
        case again_tag:
            recall(read<uint32_t>(at), target);
            break;
        case constant_tag:
            ZVAL_COPY(target, &reading_->constants[read<uint32_t>(at)]);
            break;
        case list_tag: {
            auto length = read<uint32_t>(at);
            return list(at, tag, {length, length, length}, target, depth);
        }
        case sparse_list_tag: {
            auto size = read<ListSize>(at);
            return list(at, tag, size, target, depth);
        }
        case scalar_list_tag: {
            auto size = read<ListSize>(at);
            ZVAL_ARR(target, new_list(size, allocate(list_bytes(size.used))));
            memcpy(Z_ARR_P(target)->arPacked, at, size.used * sizeof(zval));
            at += size.used * sizeof(zval);
            break;
        }
        case huge_list_tag: {
            auto size = read<ListSize>(at);
            size_t used = HT_PACKED_SIZE_EX(size.used, HT_MIN_MASK);
            ZVAL_ARR(target, new_list(size, take_pages(read<uint32_t>(at), list_bytes(size.used), used)));
            break;
        }
        case table_tag:
            return table(at, tag, target, depth);
        case row_tag:
            return row(at, tag, target, depth);
        case object_tag:
            return object(at, tag, target, depth);
        case serialized_tag:
            return serialized(at, tag, target, depth);
        case closure_tag:
            return closure(at, tag, target, depth);
        case attached_tag: {
            Resolved resolved = reading_->resolved[read<uint32_t>(at)];
            ZVAL_OBJ_COPY(target, resolved.object ? resolved.object : resolved.layout->enum_case);
            break;
        }
        case weak_reference_tag:
            object_init_ex(target, zend_ce_weakref);
            break;
        case weak_map_tag:
            object_init_ex(target, weak_map_class());
            break;
        case uninitialized_tag:
            ZVAL_UNDEF(target);
            Z_PROP_FLAG_P(target) = IS_PROP_UNINIT;
            break;
        case next_segment_tag:
            return value(read<const Byte*>(at), target, depth);
        default:
            ZEND_UNREACHABLE();
    }
    remember(tag, target);
    return at;
}

const Byte* Builder::members(const Byte* at, Members members, int depth) { return members_inline(at, members, depth); }

[[gnu::noinline]] const Byte* Builder::postpone(const Byte* at, Members members) {
    postponed_.push_back(members);
    return at;
}

const Byte* Builder::properties(const Byte* at, zend_object* object, Layout& layout, int depth) {
    for (Layout::Slot& slot : layout.slots) {
        zval* target = OBJ_PROP(object, slot.offset);
        Z_PROP_FLAG_P(target) = 0;
        at = value(at, target, depth);
        if (slot.allowed & (1U << Z_TYPE_P(target))) continue;
        if (Z_TYPE_P(target) != IS_OBJECT || Z_OBJCE_P(target) != slot.accepted) check_type(slot, target);
    }
    return at;
}

const Byte* Builder::postponed(const Byte* at) {
    // It grows meanwhile.
    for (size_t i = 0; i < postponed_.size(); i++) at = members(at, postponed_[i], 0);
    postponed_.clear();
    return at;
}

void* Builder::take_pages(uint32_t attachment, size_t size, size_t used) {
    Pages& pages = *std::get_if<Pages>(&reading_->envelope.attachments[attachment]);
    return reading_->consumes ? adopt_pages(pages, size, used) : memcpy(emalloc(size), pages.start, used);
}

const Byte* Builder::list(const Byte* at, Byte tag, ListSize size, zval* target, int depth) {
    zend_array* list = new_list(size, allocate_members(list_bytes(size.used), list_bytes(HT_MIN_SIZE)));
    ZVAL_ARR(target, list);
    remember(tag, target);
    return members_inline(at, {list->arPacked, size.used, sizeof(zval)}, depth);
}

const Byte* Builder::table(const Byte* at, Byte tag, zval* target, int depth) {
    auto length = read<uint32_t>(at);
    ListSize size{length, length, read<zend_long>(at)};
    uint32_t mask = HT_SIZE_TO_MASK(capacity_for(length));
    zend_array* table = new_array(HASH_FLAG_STATIC_KEYS, mask, size, allocate(table_bytes(length)));
    HT_HASH_RESET(table);
    ZVAL_ARR(target, table);
    remember(tag, target);
    for (uint32_t i = 0; i < length; i++) {
        zval key;
        at = value(at, &key, depth);
        auto hash = read<zend_ulong>(at);
        if (Z_REFCOUNTED(key)) {
            ZSTR_H(Z_STR(key)) = hash;
            HT_FLAGS(table) = 0;
        }
        link_bucket(table, i, Z_TYPE(key) == IS_STRING ? Z_STR(key) : nullptr, hash);
    }
    return members(at, {table->arData, length, sizeof(Bucket)}, depth);
}

// Copies the model's keys and hash chains whole. Its values, which may not be there yet, are overwritten.
const Byte* Builder::row(const Byte* at, Byte tag, zval* target, int depth) {
    const auto* model = reinterpret_cast<const zend_array*>(ids_[read<uint32_t>(at)]);
    uint32_t length = model->nNumUsed;
    void* data = allocate_members(HT_SIZE(model), table_bytes(HT_MIN_SIZE));
    copy_in_steps<sizeof(Bucket)>(data, HT_GET_DATA_ADDR(model), HT_USED_SIZE(model));
    zend_array* row = new_array(HT_FLAGS(model), model->nTableMask, {length, length, model->nNextFreeElement}, data);
    if (!HT_HAS_STATIC_KEYS_ONLY(model)) {
        for (const Bucket& member : std::span(model->arData, length)) {
            if (member.key) zend_string_addref(member.key);
        }
    }
    ZVAL_ARR(target, row);
    remember(tag, target);
    return members_inline(at, {row->arData, length, sizeof(Bucket)}, depth);
}

}  // namespace weft::transfer
