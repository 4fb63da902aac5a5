#include "Zend/async/core/signal_relay.h"

#include <cerrno>
#include <mutex>
#include <thread>

namespace weft {
namespace {

// The handler takes no lock: it reads atomics, and says that it is running so that writers can wait it out.
std::atomic<SignalRelay*> relays{nullptr};
std::atomic<int> handlers_running{0};
constinit thread_local std::atomic<bool> interrupted{false};

struct Takeover {
    int listeners = 0;
    struct sigaction former {};
    // The former action's function, in whichever form it has.
    std::atomic<void (*)(int)> plain{nullptr};
    std::atomic<void (*)(int, siginfo_t*, void*)> detailed{nullptr};

    bool has_handler() const { return former.sa_handler != SIG_DFL && former.sa_handler != SIG_IGN; }
    void remember(const struct sigaction& action) {
        former = action;
        const bool wants_details = former.sa_flags & SA_SIGINFO;
        plain = has_handler() && !wants_details ? former.sa_handler : nullptr;
        detailed = has_handler() && wants_details ? former.sa_sigaction : nullptr;
    }
};

std::mutex writing;
Takeover takeovers[SignalRelay::limit];

uint32_t bit(int number) { return uint32_t{1} << number; }

}  // namespace

void SignalRelay::handle(int number, siginfo_t* details, void* context) {
    const int error_number = errno;
    interrupted = true;
    handlers_running++;
    for (SignalRelay* relay = relays; relay; relay = relay->next_) {
        if ((relay->wanted_ & bit(number)) && relay->arrived_.fetch_or(bit(number)) == 0) relay->mailbox_->post(*relay);
    }
    handlers_running--;
    errno = error_number;
    if (auto* detailed = takeovers[number].detailed.load()) return detailed(number, details, context);
    if (auto* plain = takeovers[number].plain.load()) plain(number);
}

bool SignalRelay::take_interruption() { return interrupted.exchange(false); }

void SignalRelay::install_handler(int number) {
    const Takeover& takeover = takeovers[number];
    struct sigaction action {};
    action.sa_sigaction = handle;
    sigfillset(&action.sa_mask);
    action.sa_flags =
        SA_SIGINFO | SA_ONSTACK | (takeover.has_handler() ? takeover.former.sa_flags & SA_RESTART : SA_RESTART);
    sigaction(number, &action, nullptr);
}

void SignalRelay::listen(int number, Mailbox& mailbox) {
    if (wanted_ & bit(number)) return;
    const std::lock_guard lock(writing);
    if (wanted_ == 0) {
        mailbox_ = &mailbox;
        next_ = relays.load();
        relays = this;
    }
    wanted_ |= bit(number);
    if (takeovers[number].listeners++ != 0) return;
    struct sigaction former {};
    sigaction(number, nullptr, &former);
    takeovers[number].remember(former);
    install_handler(number);
}

void SignalRelay::stop_listening(int number) {
    if (!(wanted_ & bit(number))) return;
    const std::lock_guard lock(writing);
    if (--takeovers[number].listeners == 0) sigaction(number, &takeovers[number].former, nullptr);
    if ((wanted_ &= ~bit(number)) != 0) return;
    std::atomic<SignalRelay*>* place = &relays;
    while (*place != this) place = &place->load()->next_;
    *place = next_.load();
    while (handlers_running != 0) std::this_thread::yield();
}

void SignalRelay::reset() {
    for (int number = 1; number < limit; number++) stop_listening(number);
    arrived_ = 0;
}

void SignalRelay::set_action(int number, const struct sigaction* action, struct sigaction* previous) {
    const std::lock_guard lock(writing);
    if (number <= 0 || number >= limit || takeovers[number].listeners == 0) {
        sigaction(number, action, previous);
        return;
    }
    *previous = takeovers[number].former;
    takeovers[number].remember(*action);
    install_handler(number);
}

void SignalRelay::deliver() {
    const uint32_t arrived = arrived_.exchange(0);
    for (int number = 1; number < limit; number++) {
        if (arrived & bit(number)) signalled(number);
    }
}

}  // namespace weft
