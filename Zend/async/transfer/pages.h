#pragma once

// Mappings that are aligned as the request heap aligns its own, so that a heap can adopt them.
// A page fault costs more than copying the page, so freed mappings wait in a small cache for the next message.

#include <cstddef>

namespace weft::transfer {

// Below this, a second copy costs less than a mapping.
inline constexpr size_t smallest_pages = size_t{256} << 10;

struct Pages {
    void* start = nullptr;
    size_t size = 0;
};

// Empty if the system refuses. The contents are undefined. Any thread.
Pages map_pages(size_t size);
void release_pages(Pages pages);
void empty_page_cache();

// Like emalloc() followed by a copy of `used` bytes, but the heap takes the mapping over where it can.
// `pages` is then empty.
void* adopt_pages(Pages& pages, size_t size, size_t used);

// While one exists, this thread's heap grows from the cache or by huge pages. From then on it also frees into the
// cache.
class BulkAllocation {
public:
    BulkAllocation();
    BulkAllocation(const BulkAllocation&) = delete;
    BulkAllocation& operator=(const BulkAllocation&) = delete;
    ~BulkAllocation();
};

}  // namespace weft::transfer
