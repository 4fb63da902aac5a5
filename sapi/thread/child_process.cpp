// A thread's child processes get its environment, and not its blocked signals.

#include <spawn.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string>

#include "sapi/thread/environment.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" {
decltype(posix_spawn) __real_posix_spawn, __real_posix_spawnp, __wrap_posix_spawn, __wrap_posix_spawnp;
}

namespace {

using weft::Environment;

// libc would search the process's PATH.
std::string find_program(const char* name) {
    const char* path = std::getenv("PATH");
    if (std::strchr(name, '/')) return name;
    for (path = path ? path : "/bin:/usr/bin";; path++) {
        size_t length = std::strcspn(path, ":");
        std::string candidate = (length ? std::string(path, length) : ".") + "/" + name;
        if (access(candidate.c_str(), X_OK) == 0 && access((candidate + "/").c_str(), F_OK) != 0) return candidate;
        path += length;
        if (!*path) return "";
    }
}

}  // namespace

int __wrap_posix_spawn(pid_t* child, const char* program, const posix_spawn_file_actions_t* actions,
                       const posix_spawnattr_t* given, char* const* arguments, char* const* environment) {
    const Environment* own = Environment::installed();
    if (!own) return __real_posix_spawn(child, program, actions, given, arguments, environment);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (given) attributes = *given;
    short flags = 0;
    posix_spawnattr_getflags(&attributes, &flags);
    posix_spawnattr_setflags(&attributes, static_cast<short>(flags | POSIX_SPAWN_SETSIGMASK));
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    return __real_posix_spawn(child, program, actions, &attributes, arguments,
                              environment == environ ? own->table() : environment);
}

int __wrap_posix_spawnp(pid_t* child, const char* program, const posix_spawn_file_actions_t* actions,
                        const posix_spawnattr_t* given, char* const* arguments, char* const* environment) {
    if (!Environment::installed()) return __real_posix_spawnp(child, program, actions, given, arguments, environment);
    return __wrap_posix_spawn(child, find_program(program).c_str(), actions, given, arguments, environment);
}
// NOLINTEND(bugprone-reserved-identifier)
