// Scalars, strings and arrays, and the life of one message.

#include "Zend/async/transfer/packer.h"

#include <memory>

#include "Zend/async/core/spin.h"

namespace weft::transfer {
namespace {

// The usual case: the keys are literals of one script.
[[gnu::always_inline]] inline bool have_identical_keys(const Bucket* ours, const Bucket* theirs, uint32_t count) {
    using HashAndKey [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = uint64_t;
    if (ours->key != theirs->key) return false;
    HashAndKey difference{};
    for (uint32_t i = 0; i < count; i++) {
        difference |=
            *reinterpret_cast<const HashAndKey*>(&ours[i].h) ^ *reinterpret_cast<const HashAndKey*>(&theirs[i].h);
    }
    return (difference[0] | difference[1]) == 0;
}

[[gnu::noinline]] bool have_equal_keys(const Bucket* ours, const Bucket* theirs, uint32_t count) {
    return std::equal(ours, ours + count, theirs, [](const Bucket& one, const Bucket& other) {
        return one.h == other.h &&
               (one.key == other.key || (one.key && other.key && zend_string_equal_content(one.key, other.key)));
    });
}

[[gnu::always_inline]] inline bool have_same_keys(const zend_array* one, const zend_array* other) {
    const uint32_t count = one->nNumUsed;
    return count == other->nNumUsed && one->nNextFreeElement == other->nNextFreeElement &&
           (have_identical_keys(one->arData, other->arData, count) ||
            have_equal_keys(one->arData, other->arData, count));
}

bool are_scalars(const zval* first, const zval* end) {
    uint32_t largest_type = 0;
    for (; first != end; first++) largest_type = std::max(largest_type, Z_TYPE_INFO_P(first));
    return largest_type <= IS_DOUBLE;
}

constexpr ptrdiff_t lookahead = 6;

// The members of a long list lie all over the heap, and waiting for each in turn is most of the cost of packing them.
[[gnu::always_inline]] inline void prefetch_ahead_of(const zval* member) {
    const char* far = static_cast<const char*>(member[2 * lookahead].value.ptr);
    __builtin_prefetch(far);
    __builtin_prefetch(far + cache_line - 1);
    const zval* near = member + lookahead;
    if (Z_TYPE_P(near) != IS_ARRAY) return;
    const auto* data = reinterpret_cast<const char*>(Z_ARR_P(near)->arData);
    for (size_t line = 0; line < 4; line++) __builtin_prefetch(data + line * cache_line);
}

// In a tree, the later members of a node arrive while the first are written.
[[gnu::always_inline]] inline void prefetch(const zval* member) {
    const char* start = static_cast<const char*>(member->value.ptr);
    if (!Z_REFCOUNTED_P(member)) return;
    __builtin_prefetch(start);
    __builtin_prefetch(start + cache_line - 1);
}

ListSize size_of(const zend_array* list) { return {list->nNumUsed, list->nNumOfElements, list->nNextFreeElement}; }

}  // namespace

Packer::Outcome Packer::pack(const Roots& roots, const Survey& survey, bool many_readers) {
    start(survey, many_readers);
    if (!envelope_) return {nullptr, {Obstacle::no_memory}};
    Byte* at = envelope_->stream();
    if (roots.first) at = value(at, roots.first, 0);
    for (const zval& root : roots.rest) at = value(at, &root, 0);
    if (!postponed_.empty()) at = postponed(at);
    if (!reached_.empty()) at = weak_entries(at);
    return finish(at);
}

void Packer::start(const Survey& survey, bool many_readers) {
    envelope_ = writer_.start();
    survey_ = &survey;
    many_readers_ = many_readers;
    message_number_++;
    heap_bytes_ = 0;
    identities_.start_message();
    claims_.clear();
    unprepared_.clear();
    constants_.clear();
    if (!constancy_.empty()) constancy_.clear();
    if (!unreached_.empty()) unreached_.clear();
}

Packer::Outcome Packer::finish(Byte* at) {
    if (!attachments_.empty()) at = writer_.room(at, attachments_.size() * sizeof(Attachment));
    if (writer_.refusal() || !unprepared_.empty()) {
        release_attachments(attachments_, Transferable::Fate::withdrawn);
        attachments_.clear();
        envelope_->destroy(Transferable::Fate::withdrawn);
        return {nullptr, writer_.refusal()};
    }
    auto* stored = reinterpret_cast<Attachment*>(at + -reinterpret_cast<uintptr_t>(at) % alignof(Attachment));
    std::uninitialized_move(attachments_.begin(), attachments_.end(), stored);
    envelope_->attachments = {stored, attachments_.size()};
    attachments_.clear();
    envelope_->heap_bytes = heap_bytes_;
    envelope_->id_count = identities_.count();
    for (auto [object, handle] : claims_) handle.how->claim(object, handle.handle);
    return {envelope_, {}};
}

uint32_t Packer::attach(Attachment attachment) {
    attachments_.push_back(std::move(attachment));
    return attachments_.size() - 1;
}

Byte* Packer::refuse(Byte* at, Obstacle obstacle, const void* culprit) {
    writer_.refuse(obstacle, culprit);
    return at;
}

[[gnu::always_inline]] inline Byte* Packer::string(Byte* at, const zend_string* string) {
    bool is_interned = ZSTR_IS_INTERNED(string);
    if (is_interned && is_lasting(string)) return write(at, lasting_string_tag, string);
    size_t length = ZSTR_LEN(string);
    if (length > longest_short_string) return long_string(at, string);
    Byte tag = short_string_tag;
    if (is_interned || GC_REFCOUNT(string) > 1) {
        Identities::Mark& mark = identities_.of_short_string(string);
        if (identities_.is_current(mark)) return again(at, mark);
        tag |= remember(mark);
    }
    heap_bytes_ += string_bytes(length);
    at = write(at, tag, static_cast<Byte>(length));
    copy_words(at, ZSTR_VAL(string), length);
    return at + length;
}

[[gnu::always_inline]] inline Byte* Packer::value(Byte* at, const zval* value, int depth) {
    at = writer_.room(at);
    Byte type = Z_TYPE_P(value);
    if (type <= IS_DOUBLE) {
        // Writing the number of a value that has none is cheaper than asking.
        write(at, type, value->value);
        return at + (type >= IS_LONG ? 1 + sizeof(zend_value) : 1);
    }
    if (type == IS_STRING && !many_readers_) return string(at, Z_STR_P(value));
    return compound(at, value, depth);
}

Byte* Packer::compound(Byte* at, const zval* value, int depth) {
    if (!many_readers_) [[likely]] {
        if (Z_TYPE_P(value) == IS_ARRAY) return array(at, Z_ARR_P(value), depth);
        if (Z_TYPE_P(value) == IS_OBJECT) return object(at, Z_OBJ_P(value), depth);
    }
    return unusual(at, value, depth);
}

[[gnu::noinline]] Byte* Packer::unusual(Byte* at, const zval* value, int depth) {
    if (many_readers_ && is_constant(value, 0)) {
        constants_.push_back(*value);
        return write(at, constant_tag, static_cast<uint32_t>(constants_.size() - 1));
    }
    if (Z_TYPE_P(value) == IS_ARRAY) return array(at, Z_ARR_P(value), depth);
    if (Z_TYPE_P(value) == IS_OBJECT) return object(at, Z_OBJ_P(value), depth);
    const zval* inner = unwrapped(value);
    if (inner == value) return refuse(at, obstacle_of(value), Z_COUNTED_P(value));
    // A table of properties counts an unset one among its members.
    return this->value(at, Z_ISUNDEF_P(inner) ? &EG(uninitialized_zval) : inner, depth);
}

[[gnu::always_inline]] inline Byte* Packer::members_inline(Byte* at, Members members, int depth) {
    if (++depth == deepest) [[unlikely]] {
        return postpone(at, members);
    }
    __builtin_prefetch(at + stream_lookahead, 1);
    switch (members.in) {
        case Members::In::list: {
            const auto* next = static_cast<const zval*>(members.first);
            const zval* end = next + members.count;
            for (; end - next > 2 * lookahead; next++) {
                if (Z_REFCOUNTED_P(next)) prefetch_ahead_of(next);
                at = value(at, next, depth);
            }
            for (const zval& member : std::span(next, end)) prefetch(&member);
            for (; next != end; next++) at = value(at, next, depth);
            break;
        }
        case Members::In::table:
        case Members::In::captures:
            for (const Bucket& member : std::span(static_cast<const Bucket*>(members.first), members.count)) {
                if (!Z_ISUNDEF(member.val) || members.in == Members::In::captures) at = value(at, &member.val, depth);
            }
            break;
        case Members::In::object:
            for (uint32_t offset : std::span(members.offsets, members.count)) {
                prefetch(OBJ_PROP(members.first, offset));
            }
            for (uint32_t offset : std::span(members.offsets, members.count)) {
                const zval* slot = OBJ_PROP(members.first, offset);
                bool was_never_set = Z_ISUNDEF_P(slot) && (Z_PROP_FLAG_P(slot) & IS_PROP_UNINIT);
                at = was_never_set ? write(writer_.room(at), uninitialized_tag) : value(at, slot, depth);
            }
            break;
    }
    return at;
}

Byte* Packer::members(Byte* at, Members members, int depth) { return members_inline(at, members, depth); }

Byte* Packer::properties(Byte* at, const zend_object* object, std::span<const uint32_t> offsets, int depth) {
    return members_inline(at, {Members::In::object, static_cast<uint32_t>(offsets.size()), object, offsets.data()},
                          depth);
}

[[gnu::noinline]] Byte* Packer::postpone(Byte* at, Members members) {
    postponed_.push_back(members);
    return at;
}

Byte* Packer::postponed(Byte* at) {
    // It grows meanwhile.
    for (size_t i = 0; i < postponed_.size(); i++) at = members(at, postponed_[i], 0);
    postponed_.clear();
    return at;
}

Byte* Packer::long_string(Byte* at, const zend_string* string) {
    Byte flag = 0;
    if (ZSTR_IS_INTERNED(string) || GC_REFCOUNT(string) > 1) {
        Identities::Mark& mark = identities_.of_address(string);
        if (identities_.is_current(mark)) return again(at, mark);
        flag = remember(mark);
    }
    size_t length = ZSTR_LEN(string);
    size_t size = string_bytes(length);
    heap_bytes_ += size;
    if (size >= smallest_pages) {
        Pages pages = writer_.pages(size);
        if (!pages.start) return at;
        memcpy(pages.start, string, size);
        return write(at, Byte(huge_string_tag | flag), length, attach(pages));
    }
    at = writer_.room(at, length);
    if (writer_.refusal()) return at;
    at = write(at, Byte(long_string_tag | flag), static_cast<uint32_t>(length));
    memcpy(at, ZSTR_VAL(string), length);
    return at + length;
}

Byte* Packer::array(Byte* at, const zend_array* array, int depth) {
    // An immutable array counts two holders.
    if (GC_REFCOUNT(array) > 1 || depth == 0 || array->nNumOfElements == 0) return notable_array(at, array, depth);
    return HT_IS_PACKED(array) ? list(at, array, 0, depth) : table(at, array, nullptr, depth);
}

[[gnu::noinline]] Byte* Packer::notable_array(Byte* at, const zend_array* array, int depth) {
    if (is_lasting(array)) return write(at, lasting_array_tag, array);
    if (is_as_new(array)) return write(at, lasting_array_tag, &zend_empty_array);
    Identities::Mark* mark = nullptr;
    if (GC_REFCOUNT(array) > 1 || depth == 0) {
        mark = &identities_.of_address(array);
        if (identities_.is_current(*mark)) return again(at, *mark);
    }
    if (!HT_IS_PACKED(array)) return table(at, array, mark, depth);
    return list(at, array, mark ? remember(*mark) : 0, depth);
}

Byte* Packer::list(Byte* at, const zend_array* list, Byte flag, int depth) {
    uint32_t used = list->nNumUsed;
    size_t size = list_bytes(used);
    charge(sizeof(zend_array) + size);
    constexpr uint32_t shortest_copied = 16;
    if (used >= shortest_copied && Z_TYPE_P(list->arPacked) <= IS_DOUBLE) {
        if (Byte* end = scalar_list(at, list, flag)) return end;
    }
    bool is_dense = list->nNumOfElements == used && list->nNextFreeElement == used;
    at = is_dense ? write(at, Byte(list_tag | flag), used) : write(at, Byte(sparse_list_tag | flag), size_of(list));
    return members_inline(at, {Members::In::list, used, list->arPacked}, depth);
}

// A list of scalars is the same bytes in any thread. Returns null if the members must go one by one.
[[gnu::noinline]] Byte* Packer::scalar_list(Byte* at, const zend_array* list, Byte flag) {
    if (list_bytes(list->nNumUsed) > ZEND_MM_MAX_LARGE_SIZE) {
        uint32_t attachment = 0;
        if (!copy_huge_list(list, attachment)) return nullptr;
        return write(at, Byte(huge_list_tag | flag), size_of(list), attachment);
    }
    // A longer record would need a segment of its own, and fresh memory costs more than the copy saves.
    const size_t size = list->nNumUsed * sizeof(zval);
    if (size > smallest_pages / 2 || !are_scalars(list->arPacked, list->arPacked + list->nNumUsed)) return nullptr;
    at = writer_.room(at, size);
    if (writer_.refusal()) return at;
    at = write(at, Byte(scalar_list_tag | flag), size_of(list));
    return static_cast<Byte*>(mempcpy(at, list->arPacked, size));
}

// Copies it once, into memory that the receiver adopts.
bool Packer::copy_huge_list(const zend_array* list, uint32_t& attachment) {
    // Small enough to be in the first cache still when it is copied.
    constexpr uint32_t stretch = 512;
    const zval* from = list->arPacked;
    const zval* end = from + list->nNumUsed;
    if (!are_scalars(from, from + stretch) || !are_scalars(end - stretch, end)) return false;
    Pages pages = writer_.pages(list_bytes(list->nNumUsed));
    if (!pages.start) return false;
    auto* to = static_cast<Byte*>(mempcpy(pages.start, HT_GET_DATA_ADDR(list), HT_HASH_SIZE(HT_MIN_MASK)));
    while (from != end) {
        size_t count = std::min<size_t>(stretch, end - from);
        if (!are_scalars(from, from + count)) {
            release_pages(pages);
            return false;
        }
        to = static_cast<Byte*>(mempcpy(to, from, count * sizeof(zval)));
        from += count;
    }
    attachment = attach(pages);
    return true;
}

Byte* Packer::table(Byte* at, const zend_array* table, Identities::Mark* mark, int depth) {
    uint32_t count = table->nNumOfElements;
    charge(sizeof(zend_array) + table_bytes(count));
    Byte flag = mark ? remember(*mark) : 0;
    Members values{Members::In::table, table->nNumUsed, table->arData};
    if (count == table->nNumUsed && count != 0) {
        Identities::Model& model = identities_.model_for(table);
        if (identities_.is_current(model.mark) && have_same_keys(table, model.table)) {
            return members_inline(write(at, Byte(row_tag | flag), identities_.id_of(model.mark)), values, depth);
        }
        model = {table, mark ? *mark : identities_.next_mark()};
        flag = remember_flag;
    }
    at = write(at, Byte(table_tag | flag), count, table->nNextFreeElement);
    return members(keys(at, table), values, depth);
}

[[gnu::noinline]] Byte* Packer::keys(Byte* at, const zend_array* table) {
    for (const Bucket& member : std::span(table->arData, table->nNumUsed)) {
        if (Z_ISUNDEF(member.val)) continue;
        at = writer_.room(at);
        at = write(member.key ? string(at, member.key) : write(at, null_tag), member.h);
    }
    return at;
}

// Very deep arrays count as changeable, which only means that each reader builds their upper levels again.
bool Packer::is_constant(const zval* value, int depth) {
    if (Z_TYPE_P(value) != IS_ARRAY) {
        bool is_enum_case = Z_TYPE_P(value) == IS_OBJECT && (Z_OBJCE_P(value)->ce_flags & ZEND_ACC_ENUM);
        return Z_TYPE_P(value) <= IS_STRING || is_enum_case;
    }
    if (!Z_REFCOUNTED_P(value)) return true;
    zend_array* array = Z_ARR_P(value);
    if (auto known = constancy_.find(array); known != constancy_.end()) return known->second;
    bool constant = depth < deepest;
    zval* member = nullptr;
    ZEND_HASH_FOREACH_VAL(array, member) {
        constant = constant && is_constant(unwrapped(member), depth + 1);
        if (!constant) break;
    }
    ZEND_HASH_FOREACH_END();
    if (!constant || GC_REFCOUNT(array) > 1) constancy_[array] = constant;
    return constant;
}

}  // namespace weft::transfer
