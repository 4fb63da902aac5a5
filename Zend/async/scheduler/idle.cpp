// What happens between rounds of the run queue: timers, mail, events, and sleeping until one of them comes.

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/runner.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {

void Scheduler::poll() {
    enter_interlude(*this);
    // Otherwise the thread is about to sleep, which looks for events too.
    if (poller && poller->busy() &&
        (ready_ || mailbox->has_mail() || (!timers.empty() && has_passed(timers.earliest())))) {
        poller->peek();
    }
    collect_events();
    while (!ready_) {
        sleep();
        collect_events();
    }
    no_switch--;
}

void Scheduler::collect_events() {
    if (!timers.empty() && has_passed(timers.earliest())) {
        const Nanoseconds time = now();
        while (Timer* timer = timers.pop_due(time)) timer->expire();
    }
    // A busy sender must not keep the coroutines from running.
    constexpr int most_parcels = 1024;
    for (int taken = 0; taken < most_parcels; taken++) {
        Parcel* parcel = mailbox->take();
        if (!parcel) break;
        hostile::delay_mail();
        parcel->deliver();
    }
    if (UNEXPECTED(EG(exception))) fail(catch_error());
}

void Scheduler::sleep() {
    if (zend_atomic_bool_load_ex(&EG(vm_interrupt))) {
        // Signal handlers are PHP code, which needs a coroutine.
        spawn_duty([this] { zend_fcall_interrupt(&bottom_frame); });
        return;
    }
    const bool polling = poller && poller->busy();
    const bool stalls = !polling && !timers.keeps_alive() && !(awaits_signal && awaits_signal());
    if (stalls && !mailbox->has_mail() && !(host && host->expects_mail())) return break_deadlock();

    if (hostile::skip_to_next_timer(*this)) return;
    if (host) host->going_idle();
    if (ready_) return;
    trim_runners(*this);
    Mailbox::Woken woken = polling ? poller->sleep(timers.earliest()) : mailbox->wait(timers.earliest(), stalls);
    if (woken != Mailbox::Woken::by_signal || !signal_sleeper) return;
    signal_sleeper->offer();
}

}  // namespace weft
