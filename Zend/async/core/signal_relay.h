#pragma once

#include <atomic>
#include <csignal>
#include <cstdint>

#include "Zend/async/core/mailbox.h"

namespace weft {

// Carries the process's signals to one thread's mailbox. Every relay that wants a signal gets it, and so does a
// handler that was there before. When no relay wants it any more, the signal has its former action again.
// A relay's methods are for its own thread, and it must outlive the mailbox's parcels.
class SignalRelay : public Parcel {
public:
    // Signal numbers are below this.
    static constexpr int limit = 32;

    void listen(int number, Mailbox& mailbox);
    void stop_listening(int number);
    // Before the mailbox is dropped. Nothing is posted to it afterwards.
    void reset();

    // sigaction(), for code that shares signals with the relays.
    static void set_action(int number, const struct sigaction* action, struct sigaction* previous);

    // Whether a relay's handler has run on this thread since the last call.
    static bool take_interruption();

protected:
    ~SignalRelay() = default;
    // Between coroutines. Several of the same signal may count as one.
    virtual void signalled(int number) = 0;

private:
    static void handle(int number, siginfo_t* details, void* context);
    static void install_handler(int number);
    void deliver() override;

    std::atomic<SignalRelay*> next_{nullptr};
    Mailbox* mailbox_ = nullptr;
    // A bit for each signal. The relay is in the mailbox while any has arrived.
    std::atomic<uint32_t> wanted_{0};
    std::atomic<uint32_t> arrived_{0};
};

}  // namespace weft
