#pragma once

#include <atomic>
#include <cstdint>

#include "Zend/async/core/clock.h"
#include "Zend/async/core/doorbell.h"
#include "Zend/async/core/ref.h"
#include "Zend/async/core/spin.h"

namespace weft {

// Something that one thread hands to another. It is in at most one mailbox at a time.
class Parcel {
public:
    // Runs on the receiving thread, which now owns the parcel.
    virtual void deliver() = 0;
    // Runs instead, for a parcel that is still in the mailbox after its owner's request.
    virtual void discard() {}

protected:
    ~Parcel() = default;

private:
    friend class Mailbox;
    Parcel* next_ = nullptr;
};

// Counts the threads of a group that are running or will wake by themselves. At zero, none ever will.
class Activity {
public:
    void add() { count_.fetch_add(1); }
    void remove() {
        if (count_.fetch_sub(1) == 1) ceased();
    }
    // For a thread that is counted.
    bool others_active() const { return count_.load() > 1; }

protected:
    ~Activity() = default;
    // Runs on the thread that stopped last.
    virtual void ceased() = 0;

private:
    std::atomic<int> count_{1};
};

// One thread's inbox, and the place where it sleeps.
//
// A single word holds either the stack of parcels or the owner's state, so posting and waking are one atomic step:
// no wake-up is lost, only a sleeper is signalled, and it is signalled once.
class Mailbox : public Shared {
public:
    // Any thread, and signal handlers. False if the mailbox is closed; the caller then still owns the parcel.
    bool post(Parcel& parcel);

    // Any thread. A hint only: whether the owner is waiting, and would see a parcel at once.
    bool attentive() const { return attentive_.load(std::memory_order_relaxed); }

    // The rest is for the owner.
    void count_in(Activity* activity) { activity_ = activity; }

    bool has_mail() const { return inbox_ || word_.load(std::memory_order_relaxed) > stalled; }

    // Returns parcels in the order that they were posted.
    Parcel* take();

    enum class Woken { by_mail, by_deadline, by_signal };
    // `stalls` says that only mail can give this thread something to do.
    Woken wait(Nanoseconds deadline, bool stalls);

    // Calls `sleep`, which the doorbell must be able to end. Returns false, without calling it, if there is mail.
    template <class Sleep>
    bool wait_elsewhere(Doorbell& doorbell, Sleep sleep) {
        if (!go_elsewhere(doorbell)) return false;
        sleep();
        come_back();
        return true;
    }

    // Polls briefly for mail or for the condition.
    template <class Condition>
    void spin_until(Condition ready) {
        spinner_.spin_until([&] { return ready() || has_mail(); });
    }

    // Refuses further parcels. Those already posted can still be taken.
    void close();

private:
    enum : uintptr_t { awake, closed, asleep, elsewhere, stalled };

    void collect(uintptr_t replacement);
    Woken sleep(Nanoseconds deadline, bool stalls);
    bool go_elsewhere(Doorbell& doorbell);
    void come_back();

    alignas(cache_line) std::atomic<uintptr_t> word_{awake};
    Activity* activity_ = nullptr;
    std::atomic<Doorbell*> doorbell_{nullptr};
    alignas(cache_line) Parcel* inbox_ = nullptr;
    std::atomic<bool> attentive_{false};
    Nanoseconds left_at_ = 0;
    Spinner spinner_;
};

}  // namespace weft
