// libcurl and libpq keep their sockets non-blocking, and do all their waiting in poll(). This executable defines
// poll(), so the dynamic linker binds them to it, and their blocking calls suspend only the calling coroutine.
// Their own time-outs, fail-over and connection reuse stay as they are, and callbacks run on the caller's stack.

#include <dlfcn.h>
#include <libpq-fe.h>
#include <link.h>
#include <sys/socket.h>

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/postgres.h"
#include "Zend/async/reactor/descriptors.h"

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

// A failed poll ends the transfer and closes its connection.
int poll_for_curl(std::span<pollfd> set, Nanoseconds deadline) {
    if (!EG(exception)) return poll_descriptors(set, deadline);
    errno = ECANCELED;
    return -1;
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

}  // namespace
}  // namespace weft

extern "C" [[gnu::visibility("default")]] int weft_library_poll(pollfd* set, nfds_t count,
                                                                int milliseconds) asm("poll");

int weft_library_poll(pollfd* set, nfds_t count, int milliseconds) {
    using namespace weft;
    // Without a turn, nothing would keep other coroutines out of the library's objects.
    if (const Wire* wire = milliseconds != 0 && may_suspend() ? wire_in_use() : nullptr) {
        static const LibraryCode curl("curl_easy_perform");
        static const LibraryCode postgres("PQexec");
        const void* caller = __builtin_return_address(0);
        const Nanoseconds deadline = milliseconds < 0 ? never : deadline_after(milliseconds, millisecond);
        if (curl.contains(caller)) return poll_for_curl({set, count}, deadline);
        if (postgres.contains(caller) && count == 1) return poll_for_postgres(*set, deadline, wire->postgres);
    }
    const timespec limit{.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * millisecond};
    return ppoll(set, count, milliseconds < 0 ? nullptr : &limit, nullptr);
}
