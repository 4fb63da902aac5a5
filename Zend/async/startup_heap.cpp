// PHP's start-up fills over two megabytes of the C heap. Mapping them in one call saves some 500 page faults.

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

namespace weft {
namespace {

constexpr size_t startup_heap_size = size_t{2304} << 10;
// MADV_POPULATE_WRITE, from Linux 5.14.
constexpr int populate_for_writing = 23;

[[gnu::constructor]] void map_startup_heap() {
    // glibc gives the first block of this size a mapping of its own. Once that is freed, it uses the heap and keeps it.
    void* volatile block = malloc(startup_heap_size);
    free(block);
    block = malloc(startup_heap_size);
    char* start = static_cast<char*>(block);
    madvise(start - reinterpret_cast<uintptr_t>(start) % getpagesize(), startup_heap_size, populate_for_writing);
    free(start);
}

}  // namespace
}  // namespace weft
