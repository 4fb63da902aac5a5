#pragma once

// One thread's epoll instance, made when a coroutine first waits for a descriptor or a helper thread.
//
// Descriptors are registered edge-triggered and never removed, so an idle registration costs nothing, and one that
// outlives its descriptor is told apart by its generation.

#include <sys/epoll.h>

#include <array>
#include <deque>

#include "Zend/async/reactor/descriptors.h"

namespace weft {

// Someone's interest in the next event of a descriptor.
class Listener : public Link {
public:
    // Runs between coroutines, or inside close(). The listener has been taken off the descriptor.
    virtual void hear() = 0;

    int descriptor = -1;
    uint32_t closings = 0;
    short events = 0;

protected:
    ~Listener() = default;
};

// Who closes a descriptor.
enum class Closer : uint8_t {
    // Perhaps a library, unseen. Each wait registers it again, which reports readiness that is already there.
    anyone,
    // close() in this binary. It is registered once, so wait only after EAGAIN, or while it is drained.
    engine,
};

enum class Input : uint8_t {
    unknown,
    likely,
    // Whatever has arrived since the last read will be announced by an event.
    drained,
};

class Reactor final : public Poller {
public:
    // Throws and returns null if the system refuses.
    static Reactor* start();
    ~Reactor();

    // Returns false with errno set if the descriptor cannot be watched; EPERM means that it is always ready.
    bool listen(Listener& listener, int descriptor, short events, Closer closer);
    void stop_listening(Listener& listener) {
        if (!listener.linked()) return;
        listener.unlink();
        awaited_--;
    }
    void forget(int descriptor);
    // Whether its descriptor has been closed since it began to listen, even if that was after the event.
    bool closed_under(const Listener& listener) {
        return listener.descriptor >= 0 && entries_[listener.descriptor].closings != listener.closings;
    }

    // How often a descriptor of this number has been closed. For waits that do not listen to it.
    uint32_t closings(int descriptor) { return make_entry(descriptor) ? entries_[descriptor].closings : 0; }

    // What a read has shown about the next one. An event makes it Input::likely.
    void note_input(int descriptor, Input input) {
        Entry* entry = find(descriptor);
        if (!entry) return;
        const bool would_hear = (entry->lasting & EPOLLIN) && !entry->troubled;
        entry->input = input == Input::drained && !would_hear ? Input::unknown : input;
    }
    Input input(int descriptor) {
        const Entry* entry = find(descriptor);
        return entry ? entry->input : Input::unknown;
    }

    // Counts mail that is sure to come, so that waiting for it is no deadlock.
    void expect_mail(int count) { awaited_ += count; }

    // In a child process, which must not share its parent's epoll instance.
    void renew();

    bool busy() override { return awaited_ != 0; }
    void peek() override;
    Mailbox::Woken sleep(Nanoseconds deadline) override;

private:
    struct Entry {
        List<Listener> listeners;
        uint32_t generation = 0;
        uint32_t closings = 0;
        // The events that it is known to be registered for.
        uint16_t lasting = 0;
        Input input = Input::unknown;
        // After a hang-up, an error or urgent data, a short read proves nothing.
        bool troubled = false;
    };

    Reactor() = default;
    bool open();
    Entry* find(int descriptor) {
        return static_cast<size_t>(descriptor) < entries_.size() ? &entries_[descriptor] : nullptr;
    }
    bool make_entry(int descriptor);
    bool enrol(int descriptor, Entry& entry, uint32_t events);
    int wait_for_events(Nanoseconds deadline);
    void dispatch(int count);
    void tell(Entry& entry, uint32_t events);

    int epoll_ = -1;
    Doorbell doorbell_;
    std::deque<Entry> entries_;
    int64_t awaited_ = 0;
    uint32_t idle_peeks_ = 0;
    Pace peek_pace_;
    std::array<epoll_event, 256> events_{};
};

// Null until the request first needs one.
inline constinit thread_local Reactor* active_reactor = nullptr;

// Throws and returns null if the system refuses.
inline Reactor* reactor() {
    return EXPECTED(active_reactor && active_scheduler->poller) ? active_reactor : Reactor::start();
}

// wait_for_descriptor() for a descriptor that only the engine closes, which saves a system call for each wait.
Waited wait_for_own_descriptor(int descriptor, short events, Nanoseconds deadline = never);

// For reports.
std::string describe_descriptor(int descriptor, short events);

}  // namespace weft
