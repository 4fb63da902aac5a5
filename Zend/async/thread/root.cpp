// The top-level request's side of its family: deadlocks between threads, and the end of the script.

#include <unistd.h>

#include "Zend/async/scheduler/wait.h"
#include "Zend/async/thread/child.h"

namespace weft {
namespace {

// How long cancelled threads have to unwind, and how often those that did not are stopped again.
constexpr Nanoseconds grace_period = 5 * second;
constexpr Nanoseconds force_interval = 50 * millisecond;

class Root final : public Member, private Parcel, private Timer {
public:
    Root() {
        mailbox_ = scheduler().mailbox;
        family_ = make_shared<Family>(*mailbox_, static_cast<Parcel&>(*this));
        current_family = family_.get();
        attach();
    }

private:
    bool expects_mail() override { return !awaiting_end_.empty() || Member::expects_mail(); }
    void aborting() override;
    void drained(Ending after) override;
    void end_request() override;
    void after_request() override;

    void deliver() override;
    void expire() override;
    bool release_stalled_threads();
    void force_children();

    List<Waiter> awaiting_end_;
    // Destructors may still use channels and pools, so the wait before them ends when the family is quiet.
    bool content_with_quiet_ = false;
    bool quiet_ = false;
    bool aborted_ = false;
};

void Root::aborting() {
    // In this order, a thread that uses a pool learns that it is cancelled, and not that the pool is closed.
    for (const Ref<Child>& child : family_->children()) child->abort();
    for (const Ref<Fixture>& fixture : family_->fixtures()) fixture->abort();
    aborted_ = true;
    if (!armed() && family_->thread_count() != 0) scheduler().timers.arm(*this, now() + grace_period, false);
}

void Root::expire() {
    if (family_->thread_count() == 0) return;
    force_children();
    scheduler().timers.arm(*this, now() + force_interval, false);
}

void Root::force_children() {
    for (const Ref<Fixture>& fixture : family_->fixtures()) fixture->abort();
    for (const Ref<Child>& child : family_->children()) child->force();
}

void Root::drained(Ending after) {
    if (after == Ending::script) return;
    Scheduler& s = scheduler();
    family_->begin_ending();
    for (const Ref<Child>& child : family_->children()) child->poke();

    content_with_quiet_ = after == Ending::shutdown_functions;
    quiet_ = false;
    s.main->protection++;
    while (!quiet_ && s.can_switch() && (family_->thread_count() != 0 || mailbox_->has_mail())) {
        zval ignored;
        if (family_->thread_count() == 0) {
            yield_here();
        } else {
            wait_here(new Waiter(awaiting_end_, "the threads to end"), &ignored);
        }
        if (Value error = catch_error()) s.fail(std::move(error));
    }
    s.main->protection--;
    content_with_quiet_ = false;
}

void Root::deliver() {
    family_->alarm_heard();
    Scheduler& s = scheduler();
    if (family_->thread_count() == 0 && !awaiting_end_.empty()) return wake_all(awaiting_end_);
    // Otherwise the alarm sounds again when everything has stopped.
    const bool stalled = !family_->others_active() && s.current->phase != Coroutine::Phase::running &&
                         s.ready_count == 0 && !mailbox_->has_mail() && !s.timers.keeps_alive() &&
                         !(s.poller && s.poller->busy()) && !(s.awaits_signal && s.awaits_signal());
    if (!stalled) return;
    if (content_with_quiet_) {
        quiet_ = true;
        return wake_all(awaiting_end_);
    }
    if (!family_->ending() || !release_stalled_threads()) s.break_deadlock();
}

// Takes the mildest step that can let a thread go on. False if none is left.
bool Root::release_stalled_threads() {
    for (Fixture::Sort sort : {Fixture::Sort::channel, Fixture::Sort::pool}) {
        bool closed_any = false;
        for (const Ref<Fixture>& fixture : family_->fixtures()) closed_any |= fixture->sort == sort && fixture->close();
        if (closed_any) return true;
    }
    if (family_->thread_count() == 0) return false;
    aborted_ ? force_children() : aborting();
    return true;
}

// Threads are left only if the request could not wait for them, as after a second fatal error.
void Root::end_request() {
    disarm(*this);
    while (!family_->children().empty()) {
        force_children();
        usleep(1000);
    }
    Member::end_request();
}

void Root::after_request() {
    for (const Ref<Fixture>& fixture : family_->fixtures()) fixture->clear();
    Member::after_request();
    current_family = nullptr;
    delete this;
}

}  // namespace

Member& found_family() { return *new Root; }

}  // namespace weft
