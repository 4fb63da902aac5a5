// The system's calls on blocking sockets, rebuilt from calls that do not block. ext/sockets runs on these.

#include "Zend/async/io/socket_calls.h"

#include <fcntl.h>

#include <map>

#include "Zend/async/component.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/reactor.h"

using namespace weft;

namespace {

// Only while a send is under way or waiting.
thread_local std::map<int, Turns> senders;

const Component component(Layer::io, {.after_request = [] { senders.clear(); }});

bool is_blocking(int socket) { return !(fcntl(socket, F_GETFL) & O_NONBLOCK); }

template <class Option>
Option option_of(int socket, int name) {
    Option value{};
    socklen_t size = sizeof(value);
    getsockopt(socket, SOL_SOCKET, name, &value, &size);
    return value;
}

Nanoseconds deadline_by(int socket, int option) {
    const auto timeout = option_of<timeval>(socket, option);
    return timerisset(&timeout) ? deadline_of(&timeout) : never;
}

// Runs a wait that would not notice the socket being closed, and its number perhaps taken again. Returns an errno.
template <class Waiting>
int keep_watch(int socket, Waiting waiting) {
    if (!reactor()) return ECANCELED;
    const uint32_t closings = active_reactor->closings(socket);
    if (!waiting()) return ECANCELED;
    return active_reactor->closings(socket) == closings ? 0 : EBADF;
}

template <class Call>
ssize_t complete(int socket, short events, Call call) {
    if (const int error = overdue_for_a_wait() ? keep_watch(socket, [] { return pause_for(0); }) : 0)
        return fail_with(error);
    // PHP looks at errno even after a success.
    const int untouched = errno;
    ssize_t result = call();
    if (result < 0 && errno == EAGAIN && is_blocking(socket)) {
        calls_without_wait = 0;
        result =
            retry_on_socket(socket, events, deadline_by(socket, events == POLLIN ? SO_RCVTIMEO : SO_SNDTIMEO), call);
    }
    if (result >= 0) errno = untouched;
    return result;
}

// Goes on with the rest of a message of which `done` bytes have passed. Returns how many have in the end.
template <class Call>
ssize_t complete_rest(int socket, short events, const msghdr& message, ssize_t done, Call call) {
    ssize_t start = 0;
    for (const iovec& part : std::span(message.msg_iov, message.msg_iovlen)) {
        const ssize_t end = start + static_cast<ssize_t>(part.iov_len);
        while (done > 0 && done < end) {
            if (!is_blocking(socket) || option_of<int>(socket, SO_TYPE) != SOCK_STREAM) return done;
            char* rest = static_cast<char*>(part.iov_base) + (done - start);
            const ssize_t more = complete(socket, events, [&] { return call(rest, end - done); });
            if (more <= 0) return done;
            done += more;
        }
        start = end;
    }
    return done;
}

ssize_t send_whole(int socket, const msghdr& message, int flags) {
    const ssize_t sent = complete(socket, POLLOUT, [&] { return sendmsg(socket, &message, flags); });
    return complete_rest(socket, POLLOUT, message, sent,
                         [&](const char* rest, size_t size) { return send(socket, rest, size, flags); });
}

}  // namespace

ssize_t weft_recvmsg(int socket, msghdr* message, int flags) {
    if (!may_suspend() || (flags & (MSG_DONTWAIT | MSG_OOB | MSG_ERRQUEUE))) return recvmsg(socket, message, flags);
    flags |= MSG_DONTWAIT;
    const ssize_t got = complete(socket, POLLIN, [&] { return recvmsg(socket, message, flags); });
    if (!(flags & MSG_WAITALL) || (flags & MSG_PEEK)) return got;
    return complete_rest(socket, POLLIN, *message, got,
                         [&](char* rest, size_t size) { return recv(socket, rest, size, flags); });
}

ssize_t weft_sendmsg(int socket, const msghdr* message, int flags) {
    if (!may_suspend() || (flags & MSG_DONTWAIT)) return sendmsg(socket, message, flags);
    Turns& turns = senders[socket];
    bool has_turn = false;
    const int refusal = keep_watch(socket, [&] { return has_turn = turns.take() == Waited::ready; });
    if (!has_turn) return fail_with(refusal);
    const ssize_t sent = refusal ? fail_with(refusal) : send_whole(socket, *message, flags | MSG_DONTWAIT);
    const int error = errno;
    turns.give_back();
    if (!turns.held()) senders.erase(socket);
    errno = error;
    return sent;
}

ssize_t weft_recvfrom(int socket, void* buffer, size_t size, int flags, sockaddr* from, socklen_t* from_size) {
    if (!may_suspend()) return recvfrom(socket, buffer, size, flags, from, from_size);
    iovec part{buffer, size};
    msghdr message{from, from ? *from_size : 0, &part, 1, nullptr, 0, 0};
    const ssize_t got = weft_recvmsg(socket, &message, flags);
    if (from && got >= 0) *from_size = message.msg_namelen;
    return got;
}

ssize_t weft_sendto(int socket, const void* buffer, size_t size, int flags, const sockaddr* to, socklen_t to_size) {
    if (!may_suspend()) return sendto(socket, buffer, size, flags, to, to_size);
    iovec part{const_cast<void*>(buffer), size};
    const msghdr message{const_cast<sockaddr*>(to), to_size, &part, 1, nullptr, 0, 0};
    return weft_sendmsg(socket, &message, flags);
}

int weft_accept(int listener, sockaddr* from, socklen_t* from_size) {
    if (!may_suspend() || !is_blocking(listener) || !option_of<int>(listener, SO_ACCEPTCONN)) {
        return accept(listener, from, from_size);
    }
    // The program can see this socket's flags, so it stays blocking, and poll() goes first.
    return static_cast<int>(complete(listener, POLLIN, [&] {
        return php_pollfd_for_ms(listener, POLLIN, 0) ? accept4(listener, from, from_size, SOCK_CLOEXEC)
                                                      : fail_with(EAGAIN);
    }));
}

int weft_connect(int socket, const sockaddr* to, socklen_t to_size) {
    if (!may_suspend() || !is_blocking(socket)) return connect(socket, to, to_size);
    const Nanoseconds deadline = deadline_by(socket, SO_SNDTIMEO);
    const int flags = fcntl(socket, F_GETFL);
    int error = 0;
    // A Unix listener with a full backlog sends no event.
    for (Backoff backoff;;) {
        fcntl(socket, F_SETFL, flags | O_NONBLOCK);
        error = connect(socket, to, to_size) == 0 ? 0 : errno;
        fcntl(socket, F_SETFL, flags);
        if (error != EAGAIN || to->sa_family != AF_UNIX || has_passed(deadline)) break;
        if (const int failure = keep_watch(socket, [&] { return backoff.pause(); })) return fail_with(failure);
    }
    if (error == EINPROGRESS) {
        const Waited waited = wait_for_descriptor(socket, POLLOUT, deadline);
        if (waited != Waited::timed_out)
            error = waited == Waited::ready ? option_of<int>(socket, SO_ERROR) : errno_of(waited);
    }
    return error ? fail_with(error) : 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
extern "C" {
decltype(socket) __real_socket;
decltype(socketpair) __real_socketpair;

int __wrap_socket(int domain, int type, int protocol) {
    return __real_socket(domain, type | private_socket_flag(), protocol);
}

int __wrap_socketpair(int domain, int type, int protocol, int* ends) {
    return __real_socketpair(domain, type | private_socket_flag(), protocol, ends);
}
}
// NOLINTEND(bugprone-reserved-identifier)
