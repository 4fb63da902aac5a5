#include "Zend/async/reactor/descriptors.h"

#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/reactor.h"

namespace weft {
namespace {

class DescriptorWait final : public ImplicitWait, public Listener {
    std::string describe() override { return describe_descriptor(descriptor, events); }
    void abandon() override { active_reactor->stop_listening(*this); }
    void hear() override { offer(); }
    bool finish(zval* result) override {
        if (active_reactor->closed_under(*this)) verdict_ = Waited::closed;
        return ImplicitWait::finish(result);
    }
    void time_out(zval* result) override {
        verdict_ = Waited::timed_out;
        finish(result);
    }
};

class SetWait final : public ImplicitWait {
public:
    SetWait(std::span<pollfd> set, bool& signalled)
        : set_(set), ears_(static_cast<Ear*>(safe_emalloc(set.size(), sizeof(Ear), 1))), signalled_(signalled) {
        for (pollfd& member : set) {
            Ear* ear = new (&ears_[&member - set.data()]) Ear(*this, member);
            if (member.fd < 0 || active_reactor->listen(*ear, member.fd, member.events, Closer::anyone)) continue;
            // What epoll refuses for any other reason, poll() has already reported as far as it ever will.
            short_of_watches_ = short_of_watches_ || errno == ENOSPC || errno == ENOMEM;
        }
        if (&coroutine() == active_scheduler->main.get()) active_scheduler->signal_sleeper = this;
    }
    ~SetWait() override { efree(ears_); }

    // When to look again, since a descriptor that is not watched sends no event.
    Nanoseconds next_look() const { return short_of_watches_ ? deadline_after(10, millisecond) : never; }

private:
    struct Ear final : Listener {
        Ear(SetWait& owner, pollfd& watched) : wait(owner), member(watched) {}
        void hear() override {
            wait.heard_ = true;
            wait.offer();
        }

        SetWait& wait;
        pollfd& member;
    };

    std::string describe() override {
        if (set_.size() == 1) return describe_descriptor(set_[0].fd, set_[0].events);
        return "one of " + std::to_string(set_.size()) + " descriptors";
    }

    bool finish(zval* result) override {
        abandon();
        signalled_ = !heard_;
        for (Ear& ear : std::span(ears_, set_.size())) {
            if (!active_reactor->closed_under(ear)) continue;
            ear.member.revents = POLLNVAL;
            verdict_ = Waited::closed;
        }
        return ImplicitWait::finish(result);
    }

    void abandon() override {
        for (Ear& ear : std::span(ears_, set_.size())) active_reactor->stop_listening(ear);
        if (active_scheduler->signal_sleeper == this) active_scheduler->signal_sleeper = nullptr;
    }

    std::span<pollfd> set_;
    Ear* ears_;
    bool& signalled_;
    bool heard_ = false;
    bool short_of_watches_ = false;
};

int block_in_poll(std::span<pollfd> set, Nanoseconds deadline) {
    if (deadline == never) return ppoll(set.data(), set.size(), nullptr, nullptr);
    const Nanoseconds left = std::max<Nanoseconds>(deadline - now(), 0);
    const timespec limit{.tv_sec = left / second, .tv_nsec = left % second};
    return ppoll(set.data(), set.size(), &limit, nullptr);
}

Waited wait_for(int descriptor, short events, Nanoseconds deadline, Closer closer) {
    if (!may_suspend()) {
        pollfd only{.fd = descriptor, .events = events, .revents = 0};
        int result = 0;
        while ((result = block_in_poll({&only, 1}, deadline)) < 0 && errno == EINTR) {
        }
        return result == 0 ? Waited::timed_out : Waited::ready;
    }
    Reactor* events_source = reactor();
    if (!events_source) return Waited::interrupted;
    auto* wait = new DescriptorWait;
    if (events_source->listen(*wait, descriptor, events, closer)) return ImplicitWait::run(wait, deadline);
    const int reason = errno;
    delete wait;
    if (reason == EPERM) return Waited::ready;
    if (reason == EBADF) return Waited::closed;
    zend_throw_exception_ex(async_exception_class, 0, "Cannot wait for I/O: %s", strerror(reason));
    return Waited::interrupted;
}

}  // namespace

std::string describe_descriptor(int descriptor, short events) {
    return "descriptor " + std::to_string(descriptor) + ((events & POLLOUT) ? " to be writable" : " to be readable");
}

Waited wait_for_descriptor(int descriptor, short events, Nanoseconds deadline) {
    return wait_for(descriptor, events, deadline, Closer::anyone);
}

Waited wait_for_own_descriptor(int descriptor, short events, Nanoseconds deadline) {
    return wait_for(descriptor, events, deadline, Closer::engine);
}

int poll_descriptors(std::span<pollfd> set, Nanoseconds deadline) {
    if (!may_suspend()) return block_in_poll(set, deadline);
    if (unwinding_from_cancellation()) return fail_with(ECANCELED);
    for (bool signalled = false;;) {
        if (const int ready = poll(set.data(), set.size(), 0); ready != 0) return ready;
        if (signalled) return fail_with(EINTR);
        if (has_passed(deadline)) return 0;
        if (!reactor()) return fail_with(ECANCELED);
        auto* wait = new SetWait(set, signalled);
        const Waited waited = ImplicitWait::run(wait, std::min(deadline, wait->next_look()));
        if (waited == Waited::interrupted) return fail_with(ECANCELED);
        // Polling again could reach another descriptor that has taken the number.
        if (waited != Waited::closed) continue;
        const auto closed = std::count_if(set.begin(), set.end(), [](pollfd member) { return member.revents; });
        return closed ? static_cast<int>(closed) : fail_with(EBADF);
    }
}

}  // namespace weft

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
extern "C" decltype(poll) __real_poll;

// Every call of poll() in this binary comes here, and with it PHP's waits for connections.
extern "C" int __wrap_poll(pollfd* set, nfds_t count, int milliseconds) {
    using namespace weft;
    if (milliseconds == 0 || !may_suspend()) return __real_poll(set, count, milliseconds);
    return poll_descriptors({set, count}, milliseconds < 0 ? never : deadline_after(milliseconds, millisecond));
}
// NOLINTEND(bugprone-reserved-identifier)
