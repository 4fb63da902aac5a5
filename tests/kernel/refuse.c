// usage: refuse old|filtered COMMAND...
//
// Runs a command without the newer system calls that Weft can use. `old` answers as a kernel that lacks them does,
// and `filtered` as a container's seccomp profile that does not know them. Either way epoll refuses high descriptors,
// as it refuses any once fs.epoll.max_user_watches is reached.

#include <errno.h>
#include <seccomp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { madv_guard_install = 102, first_unwatchable = 100 };

int main(int count, char** arguments) {
    if (count < 3) return 2;
    const int old = strcmp(arguments[1], "old") == 0;
    const uint32_t no_call = SCMP_ACT_ERRNO(old ? ENOSYS : EPERM);
    const uint32_t no_flag = SCMP_ACT_ERRNO(old ? EOPNOTSUPP : EPERM);
    const uint32_t no_advice = SCMP_ACT_ERRNO(old ? EINVAL : EPERM);

    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (seccomp_rule_add(filter, no_call, SCMP_SYS(pidfd_open), 0) ||
        seccomp_rule_add(filter, no_call, SCMP_SYS(epoll_pwait2), 0) ||
        seccomp_rule_add(filter, no_flag, SCMP_SYS(preadv2), 0) ||
        seccomp_rule_add(filter, no_flag, SCMP_SYS(pwritev2), 0) ||
        seccomp_rule_add(filter, no_advice, SCMP_SYS(madvise), 1, SCMP_A2_32(SCMP_CMP_EQ, madv_guard_install)) ||
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSPC), SCMP_SYS(epoll_ctl), 1,
                         SCMP_A2_32(SCMP_CMP_GE, first_unwatchable)) ||
        seccomp_load(filter)) {
        fputs("cannot install the filter\n", stderr);
        return 2;
    }
    execvp(arguments[2], arguments + 2);
    perror(arguments[2]);
    return 2;
}
