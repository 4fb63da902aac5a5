#pragma once

// Waiting for descriptors. Each function suspends only the running coroutine, or blocks the thread where
// may_suspend() is false. None changes a descriptor's flags, and any descriptor will do, even one that a library
// opens and closes by itself.

#include <poll.h>

#include <span>

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// False when a blocking call is the right thing: it would hold nobody up, or coroutines cannot be switched here.
inline bool may_suspend() {
    const Scheduler* s = active_scheduler;
    if (!s) return false;
    // Past the memory limit, trying to wait ends the script at once. Blocking could put that off for ever.
    if (!s->can_switch()) return EG(delayed_oom).state == ZEND_OOM_STATE_PENDING;
    return !s->alone() || EG(exception) || s->current->cancellation_due();
}

enum class Waited : uint8_t {
    // Also after an error or a hang-up, which the next call on the descriptor reports.
    ready,
    timed_out,
    // An exception is pending, usually a cancellation.
    interrupted,
    // Another coroutine closed what was waited for.
    closed,
};

// Call it after an attempt has failed with EAGAIN, then try again: another coroutine may have been first.
// `events` are those of poll(2).
Waited wait_for_descriptor(int descriptor, short events, Nanoseconds deadline = never);

// Works as poll(2), so its results are fresh. With an exception pending it returns -1 and sets errno to ECANCELED.
// A signal ends it with EINTR, but only in the main coroutine.
int poll_descriptors(std::span<pollfd> set, Nanoseconds deadline = never);

// Wakes a descriptor's waiters with Waited::closed, or POLLNVAL. close() does so by itself inside this binary;
// call it when a shared library is about to close a descriptor that another coroutine may be waiting for.
void forget_descriptor(int descriptor);

}  // namespace weft
