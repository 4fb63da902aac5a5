// libcurl and libpq keep their sockets non-blocking, and do all their waiting in poll(). This executable defines
// poll(), so the dynamic linker binds them to it, and their blocking calls suspend only the calling coroutine.
// Their own time-outs, fail-over and connection reuse stay as they are, and callbacks run on the caller's stack.
// The same goes for libpq's getaddrinfo(); libcurl has threads for that.

#include <dlfcn.h>
#include <libpq-fe.h>
#include <link.h>
#include <netdb.h>
#include <sys/socket.h>

#include <csignal>

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/postgres.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"

namespace weft {
namespace {

// The machine code of a shared library.
class LibraryCode {
public:
    explicit LibraryCode(const char* one_of_its_functions)
        : start_(reinterpret_cast<uintptr_t>(dlsym(RTLD_NEXT, one_of_its_functions))) {
        dl_iterate_phdr([](dl_phdr_info* library, size_t /*size*/,
                           void* self) { return static_cast<LibraryCode*>(self)->measure(*library) ? 1 : 0; },
                        this);
    }

    bool contains(const void* address) const { return reinterpret_cast<uintptr_t>(address) - start_ < size_; }

private:
    bool measure(const dl_phdr_info& library) {
        for (const auto& segment : std::span(library.dlpi_phdr, library.dlpi_phnum)) {
            const uintptr_t start = library.dlpi_addr + segment.p_vaddr;
            if (segment.p_type != PT_LOAD || start_ - start >= segment.p_memsz) continue;
            start_ = start;
            size_ = segment.p_memsz;
            return true;
        }
        return false;
    }

    uintptr_t start_;
    size_t size_ = 0;
};

bool is_in_libpq(const void* address) {
    static const LibraryCode libpq("PQexec");
    return libpq.contains(address);
}

bool is_in_libcurl(const void* address) {
    static const LibraryCode libcurl("curl_easy_perform");
    return libcurl.contains(address);
}

// For libcurl's resolver threads, which inherit the main thread's mask. PHP's signal handlers would crash there.
void block_all_signals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

bool in_multi_select() {
    const zend_function* function = EG(current_execute_data) ? EG(current_execute_data)->func : nullptr;
    const zend_string* name = function ? function->common.function_name : nullptr;
    return name && zend_string_equals_literal(name, "curl_multi_select");
}

// A failed poll ends the transfer and closes its connection.
int poll_for_curl(std::span<pollfd> set, Nanoseconds deadline) {
    const bool interrupted = EG(exception) || (overdue_for_a_wait() && !pause_for(0));
    const int ready = interrupted ? fail_with(ECANCELED) : poll_descriptors(set, deadline);
    // A select polls only once, and after a failure libcurl 7.88 leaks a set of more than ten.
    return ready < 0 && in_multi_select() ? 0 : ready;
}

// After a failed poll libpq would go on using the connection. It gives up one that it reads the end of.
int poll_for_postgres(pollfd& socket, Nanoseconds deadline, PGconn* connection) {
    const Waited waited =
        being_stopped() ? Waited::interrupted : wait_for_descriptor(socket.fd, socket.events, deadline);
    if (waited == Waited::timed_out) return 0;
    if (waited == Waited::interrupted) {
        if (connection && PQsocket(connection) == socket.fd) stop_query(connection);
        shutdown(socket.fd, SHUT_RDWR);
    }
    socket.revents = socket.events;
    return 1;
}

int poll_for(const void* caller, pollfd* set, nfds_t count, int milliseconds) {
    // Without a turn, nothing would keep other coroutines out of the library's objects.
    if (const Wire* wire = milliseconds != 0 && may_suspend() ? wire_in_use() : nullptr) {
        const Nanoseconds deadline = milliseconds < 0 ? never : deadline_after(milliseconds, millisecond);
        if (is_in_libcurl(caller)) return poll_for_curl({set, count}, deadline);
        if (is_in_libpq(caller) && count == 1) return poll_for_postgres(*set, deadline, wire->postgres);
    }
    const timespec limit{.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * millisecond};
    return ppoll(set, count, milliseconds < 0 ? nullptr : &limit, nullptr);
}

}  // namespace
}  // namespace weft

extern "C" {
[[gnu::visibility("default")]] int weft_library_poll(pollfd* set, nfds_t count, int milliseconds) asm("poll");
// What a library that was built with _FORTIFY_SOURCE may call instead.
[[gnu::visibility("default")]] int weft_library_checked_poll(pollfd* set, nfds_t count, int milliseconds,
                                                             size_t set_size) asm("__poll_chk");
}

int weft_library_poll(pollfd* set, nfds_t count, int milliseconds) {
    return weft::poll_for(__builtin_return_address(0), set, count, milliseconds);
}

int weft_library_checked_poll(pollfd* set, nfds_t count, int milliseconds, size_t set_size) {
    if (count > set_size / sizeof(pollfd)) std::abort();
    return weft::poll_for(__builtin_return_address(0), set, count, milliseconds);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for the engine's own look-up
extern "C" decltype(getaddrinfo) __wrap_getaddrinfo;
extern "C" [[gnu::visibility("default")]] decltype(getaddrinfo) weft_library_getaddrinfo asm("getaddrinfo");

int weft_library_getaddrinfo(const char* host, const char* service, const addrinfo* hints, addrinfo** found) {
    using namespace weft;
    static auto* const in_libc = reinterpret_cast<decltype(getaddrinfo)*>(dlsym(RTLD_NEXT, "getaddrinfo"));
    const void* caller = __builtin_return_address(0);
    if (!tsrm_get_ls_cache() && is_in_libcurl(caller)) block_all_signals();
    if (!may_suspend() || !wire_in_use() || !is_in_libpq(caller)) return in_libc(host, service, hints, found);
    // It calls this function again, which must not find libpq's return address as it would after a tail call.
    const volatile int status = __wrap_getaddrinfo(host, service, hints, found);
    return status;
}
