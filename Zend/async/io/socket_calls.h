#pragma once

#include <sys/socket.h>

#include "Zend/async/reactor/implicit_wait.h"

namespace weft {

// Among coroutines, a child process that one starts must not keep the others' connections open.
inline int private_socket_flag() { return active_scheduler ? SOCK_CLOEXEC : 0; }

// Repeats a call that does not block until it stops failing with EAGAIN, which is the error after the deadline too.
template <class Call>
ssize_t retry_on_socket(int socket, short events, Nanoseconds deadline, Call call) {
    for (Waited waited = Waited::ready;;) {
        const ssize_t result = call();
        if (result >= 0 || errno != EAGAIN || waited == Waited::timed_out) return result;
        waited = wait_for_descriptor(socket, events, deadline);
        if (waited == Waited::interrupted || waited == Waited::closed) return fail_with(errno_of(waited));
    }
}

}  // namespace weft
