#pragma once

// Who is using each stream. A stream's state is made at its first use under a scheduler, and goes with the stream.

#include "Zend/async/io/hooks.h"
#include "Zend/async/reactor/turns.h"

extern "C" {
#include "main/php_network.h"
}

// One call's use of a stream. It is on the heap, where a fatal error cannot leave it dangling.
struct weft_stream_use : weft::Link {
    weft::Turns* turns = nullptr;
    weft::Coroutine* user = nullptr;
};

namespace weft {

struct StreamState {
    // Where reading and writing share a position, writers take the reading turn.
    Turns reading;
    Turns writing;
    List<weft_stream_use> uses;
    // The coroutine that is closing it. Others are refused.
    const Coroutine* closer = nullptr;
    // The call that has the turn has read a file to its end, and need not ask the system twice more.
    bool at_end = false;

    // For pipes and terminals, to which PHP gives no time-out.
    Nanoseconds timeout = never;
    bool timed_out = false;

    // For TLS: what a cancelled writer had given to OpenSSL.
    std::string abandoned_write;
};

StreamState& state_of(php_stream* stream);
// Null if it has none yet.
StreamState* find_state(php_stream* stream);

// With or without TLS. OpenSSL's operations have no name to compare with.
inline bool is_tcp(const php_stream* stream) { return std::string_view(stream->ops->label).starts_with("tcp_socket"); }

// Null unless it is a socket stream.
inline php_netstream_data_t* socket_of(php_stream* stream) {
    const bool is_socket = stream->ops->read == php_stream_socket_ops.read || is_tcp(stream);
    return is_socket ? static_cast<php_netstream_data_t*>(stream->abstract) : nullptr;
}

// A null or negative time-out is none.
inline Nanoseconds deadline_of(const timeval* timeout) {
    constexpr time_t longest = never / second / 2;
    if (!timeout || timeout->tv_sec < 0 || timeout->tv_sec > longest) return never;
    return deadline_after(timeout->tv_sec * (second / microsecond) + timeout->tv_usec, microsecond);
}

// Counts I/O calls that did not have to wait. True now and then, when the caller should wait all the same:
// a peer that is always ready must not keep the other coroutines, or a cancellation, out for ever.
inline constinit thread_local uint32_t calls_without_wait = 0;
inline bool overdue_for_a_wait() {
    constexpr uint32_t most_calls = 256;
    if (++calls_without_wait < most_calls) return false;
    calls_without_wait = 0;
    return true;
}

}  // namespace weft
