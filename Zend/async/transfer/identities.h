#pragma once

// Remembers what a packer has already written, so that a second meeting becomes a reference to the first.

#include <absl/container/flat_hash_map.h>

#include <array>
#include <vector>

#include "Zend/async/php.h"

namespace weft::transfer {

// Marks count up through all of a request's messages, and those below the current message's first are stale.
// So starting a message clears nothing.
class Identities {
public:
    using Mark = uint64_t;

    struct Model {
        const zend_array* table = nullptr;
        Mark mark = 0;
    };

    void start_message() {
        first_ = next_;
        few_count_ = 0;
        if (many_.empty()) return;
        // Keeps the capacity for the next message, unless that is far more than this one used.
        many_.size() * 8 < many_.capacity() ? many_.clear() : void(many_.erase(many_.begin(), many_.end()));
    }

    bool is_current(Mark mark) const { return mark >= first_; }
    uint32_t id_of(Mark mark) const { return mark - first_; }
    Mark next_mark() { return next_++; }
    uint32_t count() const { return next_ - first_; }

    // Each of these is stale the first time, and valid until the next call.

    Mark& of_object(const zend_object* object) {
        if (object->handle >= by_handle_.size()) [[unlikely]] {
            by_handle_.resize(EG(objects_store).top + EG(objects_store).top / 2);
        }
        return by_handle_[object->handle];
    }

    Mark& of_address(const void* address) {
        for (size_t i = 0; i < few_count_; i++) {
            if (few_[i].address == address) return few_[i].mark;
        }
        if (few_count_ == few_.size()) return many_[address];
        return (few_[few_count_++] = {address, 0}).mark;
    }

    // May forget: writing a short string again costs less than remembering it for certain.
    Mark& of_short_string(const zend_string* string) {
        Entry& entry = recent_strings_[spread(reinterpret_cast<uintptr_t>(string)) % recent_strings_.size()];
        if (entry.address != string) entry = {string, 0};
        return entry.mark;
    }

    // The last table seen that may have the same keys as this one, which has no holes.
    Model& model_for(const zend_array* table) {
        uint32_t length = table->nNumUsed;
        uint64_t summary = table->arData[0].h + 3 * table->arData[length / 2].h + 5 * table->arData[length - 1].h;
        return models_[spread(summary + length) % models_.size()];
    }

private:
    struct Entry {
        const void* address = nullptr;
        Mark mark = 0;
    };

    static uint64_t spread(uint64_t value) { return (value * 0x9e3779b97f4a7c15) >> 40; }

    Mark first_ = 1;
    Mark next_ = 1;
    size_t few_count_ = 0;
    std::array<Entry, 4> few_;
    absl::flat_hash_map<const void*, Mark> many_;
    std::vector<Mark> by_handle_;
    std::array<Entry, 512> recent_strings_;
    std::array<Model, 256> models_;
};

}  // namespace weft::transfer
