#pragma once

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// For methods that ask whether something has ended: a loop that polls one without ever waiting must still see
// what other threads have finished. No coroutine runs.
inline void read_mail() {
    Scheduler* s = active_scheduler;
    if (!s || !s->host || !s->mailbox->has_mail() || s->no_switch != 0) return;
    s->no_switch++;
    while (Parcel* parcel = s->mailbox->take()) parcel->deliver();
    s->no_switch--;
}

}  // namespace weft
