// Writing to TLS streams.

#include "Zend/async/io/stream_use.h"

using namespace weft;

// OpenSSL wants a write that had to wait repeated with the same bytes. Given others, it would send the record that it
// holds in their place, so the next writer first finishes that of a cancelled one.
ssize_t weft_tls_write(php_stream* stream, const char* buffer, size_t size, weft_tls_io io) {
    if (!active_scheduler) return io(0, stream, const_cast<char*>(buffer), size);
    std::string& abandoned = state_of(stream).abandoned_write;
    if (!abandoned.empty()) {
        if (const ssize_t sent = io(0, stream, abandoned.data(), abandoned.size()); sent <= 0) return sent;
        abandoned = std::string();
    }
    constexpr size_t most_to_repeat = size_t{128} << 10;
    size = std::min(size, most_to_repeat);
    const ssize_t sent = io(0, stream, const_cast<char*>(buffer), size);
    if (sent < 0 && errno == ECANCELED && EG(exception)) abandoned.assign(buffer, size);
    return sent;
}
