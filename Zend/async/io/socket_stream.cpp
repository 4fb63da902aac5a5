// Reading, writing and accepting on PHP's socket streams.

#include <sys/ioctl.h>

#include "Zend/async/io/socket_calls.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/reactor.h"

extern "C" {
#include "ext/standard/file.h"
}

using namespace weft;

namespace {

// TCP gives all that it has. Other sockets stop short at the end of a datagram, or at passed descriptors.
Input input_after(const php_stream* stream, ssize_t got, size_t asked) {
    if (got == static_cast<ssize_t>(asked)) return Input::likely;
    return got > 0 && is_tcp(stream) ? Input::drained : Input::unknown;
}

int as_poll_result(Waited waited) {
    if (waited == Waited::ready || waited == Waited::timed_out) return waited == Waited::ready;
    return fail_with(errno_of(waited));
}

// A signal ends the main coroutine's wait, as servers with signal handlers expect.
int wait_for_client(int listener, Nanoseconds deadline) {
    calls_without_wait = 0;
    if (may_suspend() && active_scheduler->current != active_scheduler->main.get()) {
        return has_passed(deadline) ? 0 : as_poll_result(wait_for_own_descriptor(listener, POLLIN, deadline));
    }
    pollfd only{.fd = listener, .events = POLLIN, .revents = 0};
    const int ready = poll_descriptors({&only, 1}, deadline);
    return only.revents & POLLNVAL ? fail_with(EBADF) : ready;
}

}  // namespace

ssize_t weft_socket_read(php_stream* stream, char* buffer, size_t size) {
    auto& socket = *static_cast<php_netstream_data_t*>(stream->abstract);
    socket.timeout_event = false;
    if (overdue_for_a_wait() && !pause_for(0)) return fail_with(ECANCELED);
    bool drained = active_reactor && active_reactor->input(socket.socket) == Input::drained;
    Nanoseconds deadline = 0;
    // After the deadline it tries once more: the thread may have been too busy to see the event.
    for (Waited waited = Waited::ready;; drained = false) {
        if (!drained) {
            const ssize_t got = recv(socket.socket, buffer, size, MSG_DONTWAIT);
            if (got >= 0 || errno != EAGAIN) {
                if (active_reactor) active_reactor->note_input(socket.socket, input_after(stream, got, size));
                return got;
            }
        }
        socket.timeout_event = waited == Waited::timed_out;
        if (socket.timeout_event) return fail_with(ECANCELED);
        if (deadline == 0) deadline = deadline_of(&socket.timeout);
        calls_without_wait = 0;
        waited = wait_for_own_descriptor(socket.socket, POLLIN, deadline);
        if (as_poll_result(waited) < 0) return fail_with(ECANCELED);
    }
}

ssize_t weft_socket_recvfrom(void* socket, char* buffer, size_t size, int flags, sockaddr* from, socklen_t* from_size) {
    auto& data = *static_cast<php_netstream_data_t*>(socket);
    // PHP gives this call no time-out, so only one that the program has set counts.
    const bool timed = data.timeout.tv_sec != FG(default_socket_timeout) || data.timeout.tv_usec != 0;
    if (!active_scheduler || !timed || !data.is_blocked) {
        return weft_recvfrom(data.socket, buffer, size, flags, from, from_size);
    }
    const ssize_t got = retry_on_socket(data.socket, POLLIN, deadline_of(&data.timeout), [&] {
        return recvfrom(data.socket, buffer, size, flags | MSG_DONTWAIT, from, from_size);
    });
    data.timeout_event = got < 0 && errno == EAGAIN;
    return got;
}

int weft_socket_wait(int socket, int events, timeval* timeout) {
    if (!may_suspend()) return php_pollfd_for(socket, events, timeout);
    calls_without_wait = 0;
    const Waited waited = wait_for_descriptor(socket, static_cast<short>(events), deadline_of(timeout));
    // The thread may have been too busy to see the event.
    return waited == Waited::timed_out ? php_pollfd_for_ms(socket, events, 0) : as_poll_result(waited);
}

int weft_socket_accept(int listener, int* client, sockaddr* from, socklen_t* from_size, timeval* timeout) {
    const Nanoseconds deadline = deadline_of(timeout);
    bool at_once = may_suspend();
    if (at_once) {
        if (overdue_for_a_wait() && !pause_for(0)) return fail_with(ECANCELED);
        // Another process may take the client first. The flag stays, and those that share it go on waiting too.
        int on = 1;
        ioctl(listener, FIONBIO, &on);
    }
    for (;; at_once = false) {
        if (const int ready = at_once ? 1 : wait_for_client(listener, deadline); ready <= 0) return ready;
        *client = accept4(listener, from, from_size, private_socket_flag());
        if (*client >= 0 || errno != EAGAIN) return 1;
    }
}
