// OpenSSL 3.0 guards its table of added object identifiers with no lock, and PHP adds those in openssl.cnf whenever it
// makes a key or a certificate. The linker sends PHP's calls here.

#include <openssl/objects.h>

#include <mutex>
#include <shared_mutex>

namespace {

std::shared_mutex table;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's --wrap fixes these names
extern "C" {

decltype(OBJ_sn2nid) __real_OBJ_sn2nid;
decltype(OBJ_ln2nid) __real_OBJ_ln2nid;
decltype(OBJ_create) __real_OBJ_create;

int __wrap_OBJ_sn2nid(const char* short_name) {
    const std::shared_lock lock(table);
    return __real_OBJ_sn2nid(short_name);
}

int __wrap_OBJ_ln2nid(const char* long_name) {
    const std::shared_lock lock(table);
    return __real_OBJ_ln2nid(long_name);
}

int __wrap_OBJ_create(const char* identifier, const char* short_name, const char* long_name) {
    const std::lock_guard lock(table);
    // Another thread may have added it since PHP looked.
    const int known = __real_OBJ_sn2nid(short_name);
    return known != NID_undef ? known : __real_OBJ_create(identifier, short_name, long_name);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
