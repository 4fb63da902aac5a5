#include "Zend/async/reactor/reactor.h"

#include <fcntl.h>
#include <pthread.h>

#include "Zend/async/component.h"
#include "Zend/async/core/signal_relay.h"

extern "C" {
#include "ext/pcntl/php_pcntl.h"
}

extern "C" int __real_close(int descriptor);  // NOLINT(bugprone-reserved-identifier): the linker's name

namespace weft {
namespace {

static_assert(POLLIN == EPOLLIN && POLLOUT == EPOLLOUT && POLLPRI == EPOLLPRI && POLLRDHUP == EPOLLRDHUP);

constexpr uint64_t doorbell_tag = UINT64_MAX;
constexpr uint32_t trouble = EPOLLERR | EPOLLHUP | EPOLLRDHUP | EPOLLPRI;

// Unlike the calls that it stands in for, epoll_wait() is also interrupted when the process is stopped and continued,
// frozen or traced.
bool handler_has_run() { return SignalRelay::take_interruption() || PCNTL_G(pending_signals); }

void start_module(int /*module_number*/) {
    pthread_atfork(nullptr, nullptr, [] {
        if (active_reactor) active_reactor->renew();
    });
}

void after_request() {
    if (active_scheduler) active_scheduler->poller = nullptr;
    delete std::exchange(active_reactor, nullptr);
}

const Component component(Layer::reactor, {.start_module = start_module, .after_request = after_request});

}  // namespace

Reactor* Reactor::start() {
    if (!active_reactor) {
        auto* made = new Reactor;
        if (!made->open()) {
            const int reason = errno;
            delete made;
            zend_throw_exception_ex(async_exception_class, 0, "Cannot wait for I/O: %s", strerror(reason));
            return nullptr;
        }
        active_reactor = made;
    }
    scheduler().poller = active_reactor;
    return active_reactor;
}

bool Reactor::open() {
    epoll_ = epoll_create1(EPOLL_CLOEXEC);
    epoll_event ring{.events = EPOLLIN | EPOLLET, .data = {.u64 = doorbell_tag}};
    return epoll_ >= 0 && doorbell_.open() && epoll_ctl(epoll_, EPOLL_CTL_ADD, doorbell_.descriptor(), &ring) == 0;
}

Reactor::~Reactor() {
    if (epoll_ >= 0) close(epoll_);
}

void Reactor::renew() {
    close(epoll_);
    doorbell_.disown();
    open();
    for (int descriptor = 0; Entry* entry = find(descriptor); descriptor++) {
        entry->lasting = 0;
        entry->input = Input::unknown;
        if (!entry->listeners.empty()) enrol(descriptor, *entry, 0);
    }
}

bool Reactor::enrol(int descriptor, Entry& entry, uint32_t events) {
    events |= entry.lasting;
    for (const Listener& listener : entry.listeners) events |= static_cast<uint16_t>(listener.events);
    if (events & EPOLLIN) events |= EPOLLRDHUP | EPOLLPRI;
    // An odd generation says that the descriptor is probably registered.
    const bool known = entry.generation % 2 == 1;
    const uint32_t generation = entry.generation + (known ? 2 : 1);
    epoll_event request{.events = events | EPOLLET, .data = {.u64 = uint64_t{generation} << 32 | descriptor}};
    if (epoll_ctl(epoll_, known ? EPOLL_CTL_MOD : EPOLL_CTL_ADD, descriptor, &request) != 0) {
        if (errno != (known ? ENOENT : EEXIST)) return false;
        if (epoll_ctl(epoll_, known ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, descriptor, &request) != 0) return false;
    }
    entry.generation = generation;
    return true;
}

// The table grows only for descriptors that exist.
bool Reactor::make_entry(int descriptor) {
    if (EXPECTED(find(descriptor))) return true;
    if (fcntl(descriptor, F_GETFD) < 0) return false;
    while (!find(descriptor)) entries_.emplace_back();
    return true;
}

bool Reactor::listen(Listener& listener, int descriptor, short events, Closer closer) {
    if (!make_entry(descriptor)) return false;
    Entry& entry = entries_[descriptor];
    const auto wanted = static_cast<uint16_t>(events);
    if (closer == Closer::anyone || (entry.lasting & wanted) != wanted) {
        if (!enrol(descriptor, entry, wanted)) return false;
        if (closer == Closer::engine) entry.lasting |= wanted;
    }
    listener.descriptor = descriptor;
    listener.closings = entry.closings;
    listener.events = events;
    entry.listeners.push_back(listener);
    awaited_++;
    idle_peeks_ = 0;
    return true;
}

void Reactor::forget(int descriptor) {
    Entry* entry = find(descriptor);
    if (!entry) return;
    entry->generation += entry->generation % 2;
    entry->lasting = 0;
    entry->input = Input::unknown;
    entry->troubled = false;
    entry->closings++;
    tell(*entry, EPOLLERR);
}

void Reactor::tell(Entry& entry, uint32_t events) {
    // A listener that hears may take others off the descriptor, or listen again.
    List<Listener> hearing;
    for (Listener *listener = entry.listeners.first(), *next = nullptr; listener; listener = next) {
        next = entry.listeners.after(*listener);
        if (!(events & (listener->events | EPOLLERR | EPOLLHUP))) continue;
        listener->unlink();
        hearing.push_back(*listener);
    }
    while (Listener* listener = hearing.pop()) {
        awaited_--;
        listener->hear();
    }
}

void Reactor::dispatch(int count) {
    for (const epoll_event& event : std::span(events_.data(), std::max(count, 0))) {
        if (event.data.u64 == doorbell_tag) continue;
        Entry& entry = entries_[static_cast<uint32_t>(event.data.u64)];
        if (entry.generation != event.data.u64 >> 32) continue;
        if (event.events & trouble) entry.troubled = true;
        if (event.events != EPOLLOUT) entry.input = Input::likely;
        tell(entry, event.events);
    }
}

void Reactor::peek() {
    // Coroutines that only talk to each other would otherwise pay a system call for each round.
    constexpr uint32_t eager_peeks = 16;
    constexpr Nanoseconds interval = 50 * microsecond;
    if (idle_peeks_ < eager_peeks) {
        idle_peeks_++;
    } else if (!peek_pace_.is_due(interval)) {
        return;
    }
    dispatch(epoll_wait(epoll_, events_.data(), static_cast<int>(events_.size()), 0));
}

int Reactor::wait_for_events(Nanoseconds deadline) {
    const Nanoseconds left = deadline == never ? never : std::max<Nanoseconds>(deadline - now(), 0);
    if (left > 0 && left < millisecond) {
        // epoll_wait() counts in whole milliseconds.
        pollfd instance{.fd = epoll_, .events = POLLIN, .revents = 0};
        const timespec rest{.tv_sec = 0, .tv_nsec = left};
        if (const int result = ppoll(&instance, 1, &rest, nullptr); result <= 0) return result;
    }
    const int limit = left == never ? -1 : static_cast<int>(std::min<Nanoseconds>(left / millisecond, INT_MAX));
    return epoll_wait(epoll_, events_.data(), static_cast<int>(events_.size()), limit);
}

Mailbox::Woken Reactor::sleep(Nanoseconds deadline) {
    int count = 0;
    const bool slept = active_scheduler->mailbox->wait_elsewhere(doorbell_, [&] { count = wait_for_events(deadline); });
    if (!slept) peek();
    dispatch(count);
    return count < 0 && handler_has_run() ? Mailbox::Woken::by_signal : Mailbox::Woken::by_mail;
}

void forget_descriptor(int descriptor) {
    if (active_reactor) active_reactor->forget(descriptor);
}

}  // namespace weft

// The linker sends every call of close() in this binary here.
extern "C" int __wrap_close(int descriptor) {  // NOLINT(bugprone-reserved-identifier)
    weft::forget_descriptor(descriptor);
    return __real_close(descriptor);
}
