#include "Zend/async/transfer/segment.h"

#include <array>
#include <cstdlib>
#include <utility>

#include "Zend/async/core/guarded.h"
#include "Zend/async/core/spin.h"
#include "Zend/async/php.h"
#include "Zend/async/transfer/pages.h"

namespace weft::transfer {
namespace {

// Each size class is four times the one before.
constexpr size_t class_count = 6;
constexpr std::array<uint32_t, class_count> batch_length = {32, 16, 4, 1, 1, 1};
constexpr size_t depot_bytes = size_t{2} << 20;
constexpr size_t most_batches = 128;

constexpr size_t size_of(size_t size_class) { return Segment::smallest << (2 * size_class); }

// class_count if there is none.
size_t class_for(size_t size) {
    size_t size_class = 0;
    while (size_class < class_count && size_of(size_class) < size) size_class++;
    return size_class;
}

void free_chain(Segment* first) {
    while (first) free(std::exchange(first, first->next));
}

struct Depot {
    std::array<Segment*, most_batches> batches{};
    size_t count = 0;
};
constinit std::array<Guarded<Depot, SpinLock>, class_count> depots;

Segment* withdraw(size_t size_class) {
    auto depot = depots[size_class].lock();
    return depot->count == 0 ? nullptr : depot->batches[--depot->count];
}

bool deposit(size_t size_class, Segment* batch) {
    size_t capacity = std::min(most_batches, depot_bytes / (size_of(size_class) * batch_length[size_class]));
    auto depot = depots[size_class].lock();
    if (depot->count == capacity) return false;
    depot->batches[depot->count++] = batch;
    return true;
}

// One thread's spare segments of one class.
class Spares {
public:
    Spares() = default;
    Spares(const Spares&) = delete;
    Spares& operator=(const Spares&) = delete;
    ~Spares() {
        free_chain(std::exchange(filling_, nullptr));
        free_chain(std::exchange(withdrawn_, nullptr));
        filled_ = 0;
    }

    Segment* take(size_t size_class) {
        if (filling_) {
            filled_--;
            return std::exchange(filling_, filling_->next);
        }
        if (!withdrawn_) withdrawn_ = withdraw(size_class);
        if (!withdrawn_) return static_cast<Segment*>(aligned_alloc(cache_line, size_of(size_class)));
        Segment* segment = std::exchange(withdrawn_, withdrawn_->next);
        // Another core had it last.
        __builtin_prefetch(withdrawn_, 1);
        return segment;
    }

    void put(size_t size_class, Segment* segment) {
        segment->next = std::exchange(filling_, segment);
        if (++filled_ < batch_length[size_class]) return;
        if (!deposit(size_class, filling_)) free_chain(filling_);
        filling_ = nullptr;
        filled_ = 0;
    }

private:
    Segment* filling_ = nullptr;
    Segment* withdrawn_ = nullptr;
    uint32_t filled_ = 0;
};
thread_local std::array<Spares, class_count> spares;

}  // namespace

Segment* Segment::take(size_t size) {
    void* memory = nullptr;
    if (size_t size_class = class_for(size); size_class < class_count) {
        memory = spares[size_class].take(size_class);
        size = size_of(size_class);
    } else {
        memory = size == ZEND_MM_CHUNK_SIZE ? map_pages(size).start : malloc(size);
    }
    return memory ? new (memory) Segment{nullptr, size} : nullptr;
}

void Segment::release(Segment* first) {
    while (first) {
        Segment* segment = std::exchange(first, first->next);
        if (size_t size_class = class_for(segment->size); size_class < class_count) {
            spares[size_class].put(size_class, segment);
        } else if (segment->size == ZEND_MM_CHUNK_SIZE) {
            release_pages({segment, segment->size});
        } else {
            free(segment);
        }
    }
}

}  // namespace weft::transfer
