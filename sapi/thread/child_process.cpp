// A thread's child processes get its environment, and not its blocked signals.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>

#include "sapi/thread/environment.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" {
decltype(posix_spawn) __real_posix_spawn, __real_posix_spawnp, __wrap_posix_spawn, __wrap_posix_spawnp;
FILE* __real_popen(const char* command, const char* mode);
int __real_pclose(FILE* pipe);
}

namespace {

using weft::Environment;

thread_local std::map<FILE*, pid_t> children_by_pipe;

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

extern "C" FILE* __wrap_popen(const char* command, const char* mode) {
    if (!Environment::installed()) return __real_popen(command, mode);
    const bool reading = mode[0] == 'r';
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return nullptr;
    const int ours = ends[reading ? 0 : 1];
    const int theirs = ends[reading ? 1 : 0];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, reading ? STDOUT_FILENO : STDIN_FILENO);
    std::array<const char*, 4> arguments{"sh", "-c", command, nullptr};
    pid_t child = 0;
    int error = __wrap_posix_spawn(&child, "/bin/sh", &actions, nullptr, const_cast<char**>(arguments.data()), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    if (error != 0) {
        close(ours);
        errno = error;
        return nullptr;
    }
    FILE* pipe = fdopen(ours, reading ? "r" : "w");
    children_by_pipe[pipe] = child;
    return pipe;
}

extern "C" int __wrap_pclose(FILE* pipe) {
    auto entry = children_by_pipe.extract(pipe);
    if (!entry) return __real_pclose(pipe);
    std::fclose(pipe);
    int status = 0;
    return TEMP_FAILURE_RETRY(waitpid(entry.mapped(), &status, 0)) < 0 ? -1 : status;
}
// NOLINTEND(bugprone-reserved-identifier)
