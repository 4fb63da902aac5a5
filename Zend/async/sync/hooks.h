#pragma once

// What upstream calls in this layer.

#include <signal.h>  // NOLINT(modernize-deprecated-headers): C includes this file

#ifdef __cplusplus
extern "C" {
#endif

// sigaction() for pcntl. While Async\signal() listens for that signal, the action is called from its handler instead.
void weft_sigaction(int number, const struct sigaction* action, struct sigaction* previous);

#ifdef __cplusplus
}
#endif
