#include "Zend/async/transfer/pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <utility>
#include <vector>

#include "Zend/async/component.h"
#include "Zend/async/core/guarded.h"
#include "Zend/async/php.h"
#include "Zend/async/transfer/hooks.h"

namespace weft::transfer {
namespace {

constexpr size_t cache_capacity = size_t{64} << 20;

struct Cache {
    std::vector<Pages> oldest_first;
    size_t size = 0;
};
constinit Guarded<Cache> cache;

struct HeapMode {
    bool takes = false;
    bool keeps = false;
    Pages* offer = nullptr;
};
constinit thread_local HeapMode heap_mode;

char* start_of(Pages pages) { return static_cast<char*>(pages.start); }

void unmap(Pages pages) {
    if (pages.size != 0) munmap(pages.start, pages.size);
}

Pages trimmed(Pages pages, size_t size) {
    unmap({start_of(pages) + size, pages.size - size});
    return {pages.start, size};
}

Pages take_cached(size_t size) {
    auto locked = cache.lock();
    auto& all = locked->oldest_first;
    auto best = all.end();
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        bool fits = size < ZEND_MM_CHUNK_SIZE ? entry->size == size : entry->size >= size && entry->size < 2 * size;
        if (fits && (best == all.end() || entry->size <= best->size)) best = entry;
    }
    if (best == all.end()) return {};
    Pages pages = *best;
    all.erase(best);
    locked->size -= pages.size;
    return pages;
}

// Empty once the cache is no larger than that.
Pages take_oldest_beyond(size_t size) {
    auto locked = cache.lock();
    if (locked->size <= size) return {};
    Pages pages = locked->oldest_first.front();
    locked->oldest_first.erase(locked->oldest_first.begin());
    locked->size -= pages.size;
    return pages;
}

void shrink_cache_to(size_t size) {
    for (Pages pages = take_oldest_beyond(size); pages.start; pages = take_oldest_beyond(size)) unmap(pages);
}

Pages map_fresh(size_t size) {
    size_t padded = size + ZEND_MM_CHUNK_SIZE;
    void* mapping = mmap(nullptr, padded, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) return {};
    size_t lead = -reinterpret_cast<uintptr_t>(mapping) % ZEND_MM_CHUNK_SIZE;
    unmap({mapping, lead});
    Pages pages = trimmed({static_cast<char*>(mapping) + lead, padded - lead}, size);
    madvise(pages.start, size, MADV_HUGEPAGE);
    return pages;
}

const Component component(Layer::transfer, {.after_request = [] { heap_mode = {}; }});

}  // namespace

Pages map_pages(size_t size) {
    static const size_t page_size = sysconf(_SC_PAGESIZE);
    // Trimming would cost a small mapping more than reuse saves it, so those come in few sizes.
    size_t step = size < ZEND_MM_CHUNK_SIZE ? smallest_pages / 4 : page_size;
    size = ZEND_MM_ALIGNED_SIZE_EX(size, step);
    Pages cached = take_cached(size);
    return cached.start ? trimmed(cached, size) : map_fresh(size);
}

void release_pages(Pages pages) {
    if (pages.size < smallest_pages || pages.size > cache_capacity) return unmap(pages);
    {
        auto locked = cache.lock();
        locked->oldest_first.push_back(pages);
        locked->size += pages.size;
    }
    shrink_cache_to(cache_capacity);
}

void empty_page_cache() { shrink_cache_to(0); }

void* adopt_pages(Pages& pages, size_t size, size_t used) {
    heap_mode.offer = &pages;
    heap_mode.keeps = true;
#if ZEND_DEBUG
    // Here the heap would take the offer for a chunk.
    if (size <= ZEND_MM_MAX_LARGE_SIZE) heap_mode.offer = nullptr;
    void* memory = emalloc(size);
#else
    // The heap knows a huge block by its alignment, whatever its size.
    void* memory = _emalloc_huge(std::max(size, pages.size));
#endif
    heap_mode.offer = nullptr;
    if (pages.start) memcpy(memory, pages.start, used);
    return memory;
}

BulkAllocation::BulkAllocation() { heap_mode.takes = heap_mode.keeps = true; }

BulkAllocation::~BulkAllocation() { heap_mode.takes = false; }

}  // namespace weft::transfer

using namespace weft::transfer;

void* weft_take_heap_pages(size_t size) {
    Pages* offer = std::exchange(heap_mode.offer, nullptr);
    if (offer && offer->size == size) return std::exchange(*offer, {}).start;
    if (!heap_mode.takes) return nullptr;
    Pages pages = map_pages(size);
    // The heap expects the header of a new chunk to be zero.
    if (pages.start) memset(pages.start, 0, ZEND_MM_FIRST_PAGE * ZEND_MM_PAGE_SIZE);
    return pages.start;
}

bool weft_keep_heap_pages(void* pages, size_t size) {
    if (heap_mode.keeps) release_pages({pages, size});
    return heap_mode.keeps;
}
