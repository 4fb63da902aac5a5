// libc answers these four from memory that all threads share. The linker sends PHP's calls here.

#include <netdb.h>

#include <cerrno>
#include <vector>

namespace {

// The entry lasts until the thread's next look-up of its kind.
template <class Entry, class Reentrant, class... Key>
Entry* look_up(Reentrant reentrant, Key... key) {
    constexpr size_t first_size = 1024;
    thread_local Entry entry;
    thread_local std::vector<char> text(first_size);
    Entry* found = nullptr;
    while (reentrant(key..., &entry, text.data(), text.size(), &found) == ERANGE) text.resize(2 * text.size());
    return found;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" {
servent* __wrap_getservbyname(const char* name, const char* protocol) {
    return look_up<servent>(getservbyname_r, name, protocol);
}
servent* __wrap_getservbyport(int port, const char* protocol) {
    return look_up<servent>(getservbyport_r, port, protocol);
}
protoent* __wrap_getprotobyname(const char* name) { return look_up<protoent>(getprotobyname_r, name); }
protoent* __wrap_getprotobynumber(int number) { return look_up<protoent>(getprotobynumber_r, number); }
}
// NOLINTEND(bugprone-reserved-identifier)
