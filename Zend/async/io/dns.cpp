// Name look-ups on helper threads. The linker sends this binary's calls here.

#include <arpa/inet.h>
#include <netdb.h>
#include <resolv.h>

#include <optional>
#include <string>
#include <vector>

#include "Zend/async/component.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/offload.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
extern "C" {
decltype(getaddrinfo) __real_getaddrinfo;
decltype(getnameinfo) __real_getnameinfo;
decltype(res_nsearch) __real_res_nsearch;
hostent* __real_php_network_gethostbyname(const char* name);
}

using namespace weft;

namespace {

struct AddressLookup final : Offload {
    ~AddressLookup() override {
        if (found) freeaddrinfo(found);
    }
    void work() override {
        status = __real_getaddrinfo(host.c_str(), service ? service->c_str() : nullptr, &hints, &found);
    }

    std::string host;
    std::optional<std::string> service;
    addrinfo hints{};
    addrinfo* found = nullptr;
    int status = 0;
};

struct NameLookup final : Offload {
    void work() override {
        status = __real_getnameinfo(reinterpret_cast<sockaddr*>(&address), address_size, name.data(), name.size(),
                                    nullptr, 0, flags);
    }

    sockaddr_storage address{};
    socklen_t address_size = 0;
    int flags = 0;
    std::vector<char> name;
    int status = 0;
};

struct HostLookup final : Offload {
    void work() override {
        constexpr size_t first_size = 1024;
        storage.resize(first_size);
        while (gethostbyname_r(name.c_str(), &entry, storage.data(), storage.size(), &found, &error) == ERANGE) {
            storage.resize(2 * storage.size());
        }
    }

    std::string name;
    hostent entry{};
    std::vector<char> storage;
    hostent* found = nullptr;
    int error = 0;
};

struct RecordLookup final : Offload {
    void work() override {
        struct __res_state resolver {};
        if (res_ninit(&resolver) != 0) return;
        length = __real_res_nsearch(&resolver, name.c_str(), record_class, type, answer.data(),
                                    static_cast<int>(answer.size()));
        error = resolver.res_h_errno;
        res_nclose(&resolver);
    }

    std::string name;
    int record_class = 0;
    int type = 0;
    std::vector<unsigned char> answer;
    int length = -1;
    int error = NO_RECOVERY;
};

// Owns the entry that was returned last.
thread_local Ref<HostLookup> last_host;

const Component component(Layer::io, {.after_request = [] { last_host.reset(); }});

bool is_numeric(const char* host) {
    in6_addr address{};
    return inet_pton(AF_INET, host, &address) == 1 || inet_pton(AF_INET6, host, &address) == 1;
}

}  // namespace

extern "C" int __wrap_getaddrinfo(const char* host, const char* service, const addrinfo* hints, addrinfo** found) {
    if (!may_suspend() || !host || !hints) return __real_getaddrinfo(host, service, hints, found);
    // An address needs no helper, but yields as a name would, so the order of coroutines does not depend on which it
    // is.
    if (is_numeric(host)) return pause_for(0) ? __real_getaddrinfo(host, service, hints, found) : EAI_AGAIN;
    const Insured lookup(make_shared<AddressLookup>());
    lookup->host = host;
    if (service) lookup->service = service;
    lookup->hints = *hints;
    if (!lookup->perform(Offload::Kind::lookup)) return EAI_AGAIN;
    if (lookup->status == 0) *found = std::exchange(lookup->found, nullptr);
    return lookup->status;
}

extern "C" int __wrap_getnameinfo(const sockaddr* address, socklen_t address_size, char* name, socklen_t name_size,
                                  char* service, socklen_t service_size, int flags) {
    if (!may_suspend() || !name || service || (flags & NI_NUMERICHOST) || address_size > sizeof(sockaddr_storage)) {
        return __real_getnameinfo(address, address_size, name, name_size, service, service_size, flags);
    }
    const Insured lookup(make_shared<NameLookup>());
    memcpy(&lookup->address, address, address_size);
    lookup->address_size = address_size;
    lookup->flags = flags;
    lookup->name.resize(name_size);
    if (!lookup->perform(Offload::Kind::lookup)) return EAI_AGAIN;
    std::copy(lookup->name.begin(), lookup->name.end(), name);
    return lookup->status;
}

extern "C" hostent* __wrap_php_network_gethostbyname(const char* name) {
    if (!may_suspend() || is_numeric(name)) return __real_php_network_gethostbyname(name);
    const Insured lookup(make_shared<HostLookup>());
    lookup->name = name;
    const bool answered = lookup->perform(Offload::Kind::lookup);
    h_errno = answered ? lookup->error : TRY_AGAIN;
    last_host = lookup.get();
    return answered ? lookup->found : nullptr;
}

extern "C" int __wrap_res_nsearch(res_state resolver, const char* name, int record_class, int type,
                                  unsigned char* answer, int room) {
    if (!may_suspend()) return __real_res_nsearch(resolver, name, record_class, type, answer, room);
    const Insured lookup(make_shared<RecordLookup>());
    lookup->name = name;
    lookup->record_class = record_class;
    lookup->type = type;
    lookup->answer.resize(room);
    resolver->res_h_errno = TRY_AGAIN;
    if (!lookup->perform(Offload::Kind::lookup)) return -1;
    std::copy(lookup->answer.begin(), lookup->answer.end(), answer);
    resolver->res_h_errno = lookup->error;
    return lookup->length;
}
// NOLINTEND(bugprone-reserved-identifier)
