#pragma once

// The pieces of process memory that a message is written into. One thread takes them and another gives them back,
// which is malloc's worst case, so they travel between threads in batches.

#include <cstddef>
#include <cstdint>

namespace weft::transfer {

using Byte = unsigned char;

struct Segment {
    static constexpr size_t smallest = 512;

    // At least `size` bytes, this header included. Null if the system refuses. Any thread.
    static Segment* take(size_t size);
    // Gives back the whole chain. Any thread.
    static void release(Segment* first);

    Byte* begin() { return reinterpret_cast<Byte*>(this + 1); }
    Byte* end() { return reinterpret_cast<Byte*>(this) + size; }

    Segment* next;
    size_t size;
};

}  // namespace weft::transfer
