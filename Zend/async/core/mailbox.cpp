#include "Zend/async/core/mailbox.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>

#include "Zend/async/scheduler/hostile.h"

namespace weft {

// The futex is the low half of the word. Parcels are aligned, so their addresses never look like a state.
static_assert(std::endian::native == std::endian::little);

bool Mailbox::post(Parcel& parcel) {
    hostile::delay_mail();
    uintptr_t seen = word_.load(std::memory_order_acquire);
    const Doorbell* doorbell = nullptr;
    for (;;) {
        if (seen == closed) return false;
        // Relaxed: it was stored before the state that has just been acquired, and a mailbox has only one.
        doorbell = seen == elsewhere ? doorbell_.load(std::memory_order_relaxed) : nullptr;
        parcel.next_ = seen > stalled ? reinterpret_cast<Parcel*>(seen) : nullptr;
        // Count the owner before it can run, or the group could seem to have stopped.
        Activity* activity = seen == stalled ? activity_ : nullptr;
        if (activity) activity->add();
        if (word_.compare_exchange_strong(seen, reinterpret_cast<uintptr_t>(&parcel))) break;
        if (activity) activity->remove();
    }
    hostile::delay_mail();
    // The owner may have freed the mailbox by now. Waking a stale address is harmless.
    if (seen == asleep || seen == stalled) syscall(SYS_futex, &word_, FUTEX_WAKE_PRIVATE, 1);
    if (doorbell) doorbell->ring();
    return true;
}

void Mailbox::collect(uintptr_t replacement) {
    uintptr_t word = word_.exchange(replacement);
    Parcel* oldest_first = nullptr;
    for (Parcel* parcel = word > stalled ? reinterpret_cast<Parcel*>(word) : nullptr; parcel;) {
        Parcel* older = parcel->next_;
        parcel->next_ = oldest_first;
        oldest_first = parcel;
        parcel = older;
    }
    Parcel** end = &inbox_;
    while (*end) end = &(*end)->next_;
    *end = oldest_first;
}

Parcel* Mailbox::take() {
    if (!inbox_ && has_mail()) collect(awake);
    Parcel* parcel = inbox_;
    if (parcel) inbox_ = parcel->next_;
    return parcel;
}

void Mailbox::close() { collect(closed); }

Mailbox::Woken Mailbox::wait(Nanoseconds deadline, bool stalls) {
    attentive_.store(true, std::memory_order_relaxed);
    Woken woken = Woken::by_mail;
    // Without other threads there is nobody to poll for.
    if (!activity_ || !spinner_.spin_until([this] { return has_mail(); })) woken = sleep(deadline, stalls);
    attentive_.store(false, std::memory_order_relaxed);
    return woken;
}

Mailbox::Woken Mailbox::sleep(Nanoseconds deadline, bool stalls) {
    const uintptr_t state = stalls && activity_ ? stalled : asleep;
    uintptr_t expected = awake;
    if (inbox_ || !word_.compare_exchange_strong(expected, state)) return Woken::by_mail;
    if (state == stalled) activity_->remove();

    Nanoseconds start = now();
    Spinner::count_awake(-1);
    // With a time limit the call is never restarted, so signals get through.
    if (virtual_time != 0) deadline -= std::max<Nanoseconds>(virtual_time - read_clock(CLOCK_MONOTONIC), 0);
    timespec limit{deadline / second, deadline % second};
    long result = syscall(SYS_futex, &word_, FUTEX_WAIT_BITSET_PRIVATE, state, &limit, nullptr, FUTEX_BITSET_MATCH_ANY);
    bool signalled = result != 0 && errno == EINTR;
    Spinner::count_awake(1);

    expected = state;
    if (!word_.compare_exchange_strong(expected, awake)) {
        spinner_.slept_for(now() - start);
        return signalled ? Woken::by_signal : Woken::by_mail;
    }
    if (state == stalled) activity_->add();
    return signalled ? Woken::by_signal : Woken::by_deadline;
}

bool Mailbox::go_elsewhere(Doorbell& doorbell) {
    attentive_.store(true, std::memory_order_relaxed);
    doorbell_.store(&doorbell, std::memory_order_relaxed);
    uintptr_t expected = awake;
    if (inbox_ || (activity_ && spinner_.spin_until([this] { return has_mail(); })) ||
        !word_.compare_exchange_strong(expected, elsewhere)) {
        attentive_.store(false, std::memory_order_relaxed);
        return false;
    }
    if (activity_) left_at_ = now();
    Spinner::count_awake(-1);
    return true;
}

void Mailbox::come_back() {
    Spinner::count_awake(1);
    attentive_.store(false, std::memory_order_relaxed);
    uintptr_t expected = elsewhere;
    if (word_.compare_exchange_strong(expected, awake)) return;
    doorbell_.load(std::memory_order_relaxed)->expect_ring();
    if (activity_) spinner_.slept_for(now() - left_at_);
}

}  // namespace weft
