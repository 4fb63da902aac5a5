#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <vector>

#include "Zend/async/transfer/identities.h"
#include "Zend/async/transfer/writer.h"

namespace weft::transfer {

// Writes values into a message. It runs no PHP code and never suspends, so one per request serves every message.
class Packer {
public:
    struct Outcome {
        // Null if the values were refused, or some of them are unprepared.
        Envelope* envelope = nullptr;
        Refusal refusal;
    };

    // For many readers, arrays and strings that hold no object are not written but left in constants().
    Outcome pack(const Roots& roots, const Survey& survey, bool many_readers);

    // Borrowed from the last pack(), and only until PHP code runs.
    std::span<zend_object* const> unprepared() const { return unprepared_; }
    std::span<const zval> constants() const { return constants_; }

private:
    // What a container holds, in the order of the stream.
    struct Members {
        enum class In : uint8_t { list, table, captures, object };

        In in;
        uint32_t count;
        const void* first;
        const uint32_t* offsets = nullptr;
    };

    // A live WeakReference, or one entry of a WeakMap.
    struct WeakEntry {
        uint32_t owner;
        uint32_t position;
        zend_object* key;
        const zval* value;
    };

    void start(const Survey& survey, bool many_readers);
    Outcome finish(Byte* at);
    uint32_t attach(Attachment attachment);
    void charge(size_t size);
    Byte* refuse(Byte* at, Obstacle obstacle, const void* culprit);
    Byte* again(Byte* at, Identities::Mark mark) { return write(at, again_tag, identities_.id_of(mark)); }
    Byte remember(Identities::Mark& mark) {
        mark = identities_.next_mark();
        return remember_flag;
    }

    // packer.cpp
    Byte* value(Byte* at, const zval* value, int depth);
    Byte* compound(Byte* at, const zval* value, int depth);
    Byte* unusual(Byte* at, const zval* value, int depth);
    Byte* members(Byte* at, Members members, int depth);
    Byte* members_inline(Byte* at, Members members, int depth);
    Byte* properties(Byte* at, const zend_object* object, std::span<const uint32_t> offsets, int depth);
    Byte* postpone(Byte* at, Members members);
    Byte* postponed(Byte* at);
    Byte* string(Byte* at, const zend_string* string);
    Byte* long_string(Byte* at, const zend_string* string);
    Byte* array(Byte* at, const zend_array* array, int depth);
    Byte* notable_array(Byte* at, const zend_array* array, int depth);
    Byte* list(Byte* at, const zend_array* list, Byte flag, int depth);
    Byte* scalar_list(Byte* at, const zend_array* list, Byte flag);
    bool copy_huge_list(const zend_array* list, uint32_t& attachment);
    Byte* table(Byte* at, const zend_array* table, Identities::Mark* mark, int depth);
    Byte* keys(Byte* at, const zend_array* table);
    bool is_constant(const zval* value, int depth);

    // packer_objects.cpp
    const ClassNotes& notes_for(const zend_class_entry* type);
    uint32_t attach(const Description& description);
    Byte* object(Byte* at, zend_object* object, int depth);
    Byte* instance(Byte* at, zend_object* object, const ClassNotes& notes, Byte flag, int depth);
    Byte* special(Byte* at, zend_object* object, const ClassNotes& notes, Byte flag, int depth);
    Byte* closure(Byte* at, zend_object* closure, Byte flag, int depth);
    Byte* handle(Byte* at, zend_object* object, const Transferable& how, Byte flag);
    Byte* unprepared(Byte* at, zend_object* object);
    void add_weak_entry(WeakEntry entry);
    void reach_weak_key(zend_object* key);
    Byte* weak_entries(Byte* at);

    Writer writer_;
    Envelope* envelope_ = nullptr;
    const Survey* survey_ = nullptr;
    bool many_readers_ = false;
    uint64_t message_number_ = 0;
    uint64_t heap_bytes_ = 0;

    const zend_class_entry* last_class_ = nullptr;
    const ClassNotes* last_notes_ = nullptr;

    std::vector<Attachment> attachments_;
    std::vector<std::pair<zend_object*, Handle>> claims_;
    std::vector<Members> postponed_;
    std::vector<zend_object*> unprepared_;
    std::vector<zval> constants_;
    absl::flat_hash_map<const zend_array*, bool> constancy_;
    // Entries whose key has been written, and those whose key may yet be.
    std::vector<WeakEntry> reached_;
    absl::flat_hash_map<const zend_object*, std::vector<WeakEntry>> unreached_;
    Identities identities_;
};

inline void Packer::charge(size_t size) {
    // The heap cuts large blocks out of chunks, and what is left of a chunk may be of no use.
    if (size > ZEND_MM_CHUNK_SIZE / 8 && size <= ZEND_MM_MAX_LARGE_SIZE) [[unlikely]] {
        size = ZEND_MM_CHUNK_SIZE / (ZEND_MM_MAX_LARGE_SIZE / size);
    }
    heap_bytes_ += size;
}

}  // namespace weft::transfer
