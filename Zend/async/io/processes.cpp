// Waiting for child processes, through pidfds, which leave SIGCHLD to the program. The linker sends calls here.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <map>
#include <vector>

#include "Zend/async/component.h"
#include "Zend/async/reactor/implicit_wait.h"

extern "C" {
#include "ext/standard/file.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
decltype(wait4) __real_wait4;
decltype(waitid) __real_waitid;
}

using namespace weft;

namespace {

// libc's popen() does not tell which child it has started.
thread_local std::map<FILE*, pid_t> children_by_pipe;
// Children whose handle is gone because the wait for them was cancelled. They are reaped in passing.
thread_local std::vector<pid_t> strays;

void reap_strays() {
    std::erase_if(strays, [](pid_t child) { return __real_wait4(child, nullptr, WNOHANG, nullptr) != 0; });
}

const Component component(Layer::io, {.after_request = reap_strays});

// Repeats `attempt`, which does not block, until it returns other than 0. `child` is 0 unless only its exit counts.
template <class Attempt>
int await_child(pid_t child, Attempt attempt) {
    for (Backoff backoff;;) {
        if (const int result = attempt(); result != 0) return result;
        const int exit = child > 0 ? static_cast<int>(syscall(SYS_pidfd_open, std::exchange(child, 0), 0)) : -1;
        const bool waited = exit >= 0 ? wait_for_descriptor(exit, POLLIN) == Waited::ready : backoff.pause();
        if (exit >= 0) close(exit);
        if (!waited) return fail_with(ECANCELED);
    }
}

pid_t wait_for_child(pid_t child, int* status, int options, rusage* usage) {
    if ((options & WNOHANG) || !may_suspend()) return __real_wait4(child, status, options, usage);
    return await_child(options == 0 ? child : 0, [&] { return __real_wait4(child, status, options | WNOHANG, usage); });
}

// For a child that nobody can wait for again.
pid_t reap(pid_t child, int* status) {
    reap_strays();
    const pid_t result = wait_for_child(child, status, 0, nullptr);
    if (result < 0 && errno == ECANCELED) strays.push_back(child);
    return result;
}

}  // namespace

extern "C" {

pid_t __wrap_wait4(pid_t child, int* status, int options, rusage* usage) {
    return wait_for_child(child, status, options, usage);
}
pid_t __wrap_wait3(int* status, int options, rusage* usage) { return wait_for_child(-1, status, options, usage); }
pid_t __wrap_wait(int* status) { return wait_for_child(-1, status, 0, nullptr); }

pid_t __wrap_waitpid(pid_t child, int* status, int options) {
    const bool in_proc_close = active_scheduler && FG(pclose_wait) && options == 0;
    return in_proc_close ? reap(child, status) : wait_for_child(child, status, options, nullptr);
}

int __wrap_waitid(idtype_t kind, id_t id, siginfo_t* found, int options) {
    if ((options & WNOHANG) || !may_suspend()) return __real_waitid(kind, id, found, options);
    const bool for_one_exit = kind == P_PID && (options & ~WNOWAIT) == WEXITED;
    const int result = await_child(for_one_exit ? static_cast<pid_t>(id) : 0, [&] {
        found->si_pid = 0;
        return __real_waitid(kind, id, found, options | WNOHANG) < 0 ? -1 : found->si_pid;
    });
    return std::min(result, 0);
}

FILE* __wrap_popen(const char* command, const char* mode) {
    const bool reading = mode[0] == 'r';
    if (!reading && mode[0] != 'w') return fail_with(EINVAL), nullptr;
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return nullptr;
    const int ours = ends[reading ? 0 : 1];
    const int theirs = ends[reading ? 1 : 0];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, reading ? STDOUT_FILENO : STDIN_FILENO);
    std::array<const char*, 4> arguments{"sh", "-c", command, nullptr};
    pid_t child = 0;
    const int error = posix_spawn(&child, "/bin/sh", &actions, nullptr, const_cast<char**>(arguments.data()), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    if (error != 0) {
        close(ours);
        return fail_with(error), nullptr;
    }
    FILE* pipe = fdopen(ours, reading ? "r" : "w");
    children_by_pipe[pipe] = child;
    return pipe;
}

decltype(pclose) __real_pclose;

int __wrap_pclose(FILE* pipe) {
    const auto found = children_by_pipe.find(pipe);
    // An extension's own popen() is libc's.
    if (found == children_by_pipe.end()) return __real_pclose(pipe);
    const pid_t child = found->second;
    children_by_pipe.erase(found);
    forget_descriptor(fileno(pipe));
    fclose(pipe);
    int status = 0;
    return TEMP_FAILURE_RETRY(reap(child, &status)) < 0 ? -1 : status;
}
}
// NOLINTEND(bugprone-reserved-identifier)
