#include "Zend/async/transfer/frozen.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <sys/mman.h>

#include <vector>

#include "Zend/async/component.h"
#include "Zend/async/core/guarded.h"
#include "Zend/async/transfer/format.h"
#include "Zend/async/transfer/pages.h"
#include "Zend/async/transfer/refusal.h"

namespace weft::transfer {
namespace {

// How much of the region is taken. Held throughout a freeze, so that a failed one can give its part back.
constinit Guarded<size_t> frozen_bytes;
constinit Guarded<size_t> running_requests;

struct SameText {
    size_t operator()(const zend_string* string) const { return absl::Hash<zend_ulong>()(ZSTR_H(string)); }
    bool operator()(const zend_string* one, const zend_string* other) const { return zend_string_equals(one, other); }
};

// Copies into the region. Runs no PHP code and takes no request memory.
class Freezer {
public:
    Freezer(char* region, size_t used) : region_(region), used_(used) {}

    zend_array* run(zend_array* root) {
        zend_array* frozen = array(root);
        while (!unfilled_.empty() && !refusal_) {
            auto [source, target] = unfilled_.back();
            unfilled_.pop_back();
            HT_IS_PACKED(source) ? fill_list(source, target) : fill_table(source, target);
        }
        return frozen;
    }

    size_t used() const { return used_; }
    Refusal refusal() const { return refusal_; }

private:
    void refuse(Obstacle obstacle, const zend_refcounted* culprit = nullptr) {
        if (!refusal_) refusal_ = {obstacle, culprit};
    }

    void* allocate(size_t size) {
        if (size <= frozen_limit - used_) return region_ + std::exchange(used_, used_ + size);
        refuse(Obstacle::frozen_limit);
        return nullptr;
    }

    zend_string* string(zend_string* source) {
        if (is_lasting(source)) return source;
        zend_string_hash_val(source);
        if (auto known = strings_.find(source); known != strings_.end()) return *known;
        auto* target = static_cast<zend_string*>(allocate(string_bytes(ZSTR_LEN(source))));
        if (!target) return nullptr;
        memcpy(target, source, _ZSTR_STRUCT_SIZE(ZSTR_LEN(source)));
        GC_SET_REFCOUNT(target, 2);
        // Not permanent: caches that outlive the request must copy it.
        GC_TYPE_INFO(target) = GC_STRING | IS_STR_INTERNED;
        strings_.insert(target);
        return target;
    }

    zend_array* array(zend_array* source) {
        if (is_lasting(source)) return source;
        if (is_as_new(source)) return const_cast<zend_array*>(&zend_empty_array);
        if (GC_REFCOUNT(source) == 1) return start_array(source);
        zend_array*& known = arrays_[source];
        return known ? known : known = start_array(source);
    }

    // Only the used part of the table is stored, since a write copies it first.
    zend_array* start_array(zend_array* source) {
        bool is_list = HT_IS_PACKED(source);
        uint32_t used = is_list ? source->nNumUsed : source->nNumOfElements;
        uint32_t mask = is_list ? HT_MIN_MASK : HT_SIZE_TO_MASK(capacity_for(used));
        size_t size = is_list ? HT_PACKED_SIZE_EX(used, mask) : HT_SIZE_EX(used, mask);
        auto* target = static_cast<zend_array*>(allocate(sizeof(zend_array) + size));
        if (!target) return nullptr;
        *target = *source;
        GC_SET_REFCOUNT(target, 2);
        GC_TYPE_INFO(target) = GC_ARRAY | IS_ARRAY_IMMUTABLE | GC_NOT_COLLECTABLE;
        HT_FLAGS(target) = HASH_FLAG_STATIC_KEYS | (is_list ? HASH_FLAG_PACKED : 0);
        target->nTableMask = mask;
        target->nTableSize = capacity_for(used);
        target->nNumUsed = used;
        target->nInternalPointer = 0;
        HT_SET_DATA_ADDR(target, target + 1);
        memset(target + 1, 0xff, HT_HASH_SIZE(mask));
        unfilled_.emplace_back(source, target);
        return target;
    }

    void member(const zval* source, zval* target) {
        source = unwrapped(source);
        ZVAL_COPY_VALUE(target, source);
        if (Z_TYPE_P(source) <= IS_DOUBLE) return;
        Z_TYPE_INFO_P(target) = Z_TYPE_P(source);
        if (Z_TYPE_P(source) == IS_STRING) {
            Z_STR_P(target) = string(Z_STR_P(source));
        } else if (Z_TYPE_P(source) == IS_ARRAY) {
            Z_ARR_P(target) = array(Z_ARR_P(source));
        } else {
            refuse(Obstacle::unfreezable, Z_COUNTED_P(source));
        }
    }

    void fill_list(const zend_array* source, zend_array* target) {
        for (uint32_t i = 0; i < source->nNumUsed && !refusal_; i++) member(&source->arPacked[i], &target->arPacked[i]);
    }

    void fill_table(const zend_array* source, zend_array* target) {
        uint32_t filled = 0;
        for (const Bucket& from : std::span(source->arData, source->nNumUsed)) {
            if (refusal_) return;
            if (Z_ISUNDEF(from.val)) continue;
            member(&from.val, &target->arData[filled].val);
            link_bucket(target, filled++, from.key ? string(from.key) : nullptr, from.h);
        }
    }

    char* region_;
    size_t used_;
    Refusal refusal_;
    absl::flat_hash_set<zend_string*, SameText, SameText> strings_;
    absl::flat_hash_map<const zend_array*, zend_array*> arrays_;
    std::vector<std::pair<zend_array*, zend_array*>> unfilled_;
};

char* reserve_region() {
    if (char* region = frozen_region.load()) return region;
    void* region =
        mmap(nullptr, frozen_limit, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED) return nullptr;
    // Small tables, which are frozen anew in each web request, should not cost a huge page.
    if (frozen_limit > 2 * ZEND_MM_CHUNK_SIZE) {
        madvise(static_cast<char*>(region) + ZEND_MM_CHUNK_SIZE, frozen_limit - ZEND_MM_CHUNK_SIZE, MADV_HUGEPAGE);
    }
    return frozen_region = static_cast<char*>(region);
}

void return_to_system(size_t from, size_t to) {
    from = ZEND_MM_ALIGNED_SIZE_EX(from, ZEND_MM_CHUNK_SIZE);
    if (from < to) madvise(frozen_region.load() + from, to - from, MADV_DONTNEED);
}

Refusal freeze_or_refuse(zend_array* source, zend_array*& result) {
    auto used = frozen_bytes.lock();
    char* region = reserve_region();
    if (!region) return {Obstacle::no_memory};
    Freezer freezer(region, *used);
    result = freezer.run(source);
    freezer.refusal() ? return_to_system(*used, freezer.used()) : void(*used = freezer.used());
    return freezer.refusal();
}

// A thread's request lies within its spawner's, so the count falls to zero when a top-level request has ended.
constinit thread_local bool is_counted = false;

void count_request() {
    if (!std::exchange(is_counted, true)) ++*running_requests.lock();
}

void thaw_after_last_request() {
    if (!std::exchange(is_counted, false)) return;
    auto running = running_requests.lock();
    if (--*running != 0) return;
    return_to_system(0, std::exchange(*frozen_bytes.lock(), 0));
    empty_page_cache();
}

const Component component(Layer::transfer, {.start_request = count_request, .after_request = thaw_after_last_request});

}  // namespace

zend_array* freeze(const zval* array) {
    zend_array* result = Z_ARR_P(array);
    if (is_lasting(result)) return result;
    Refusal refusal = freeze_or_refuse(Z_ARR_P(array), result);
    if (!refusal) return result;
    throw_refusal(refusal, {.first = array, .rest = {}, .first_name = "$array"}, Survey(), false);
    return nullptr;
}

}  // namespace weft::transfer
