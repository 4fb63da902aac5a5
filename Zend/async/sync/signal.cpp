#include "Zend/async/sync/signal.h"

#include "Zend/async/component.h"
#include "Zend/async/core/signal_relay.h"
#include "Zend/async/scheduler/scheduler.h"
#include "Zend/async/sync/hooks.h"

namespace weft {
namespace {

class Listening : public Link {};

// This thread's pending futures.
class Listeners final : public SignalRelay {
public:
    List<Listening> by_signal[limit];

private:
    void signalled(int number) override;
};

thread_local Listeners listeners;

class SignalFuture final : public Future, public Listening, private Watcher {
public:
    SignalFuture(int number, Value result, Completable* token)
        : number_(number), result_(std::move(result)), token_(token) {}

    void trace(Tracer& tracer) override {
        Future::trace(tracer);
        tracer(token_);
    }
    // No warning: it can only fail with the token's exception.
    void destruct() override {
        stop();
        stop_holding_itself();
    }
    std::string describe() override { return std::string("the signal SIG") + sigabbrev_np(number_); }

    void start() {
        if (token_ && token_->settled()) return notice(*token_);
        if (token_) token_->watch(*this);
        listeners.by_signal[number_].push_back(*this);
        listeners.listen(number_, *scheduler().mailbox);
    }
    void arrive() { succeed(result_); }

    // A handler set with map() may yet wake the script's coroutines, but must not keep an ended script waiting.
    bool awaited() const { return watched() || (continued() && ending == Ending::not_yet); }

private:
    void notice(Completable& /*source*/) override { settle_unloaded(State::failed); }
    void load_outcome() override {
        const Value& cause = token_->outcome();
        token_->observe();
        replace_outcome(State::failed, token_->failed()
                                           ? cause
                                           : make_error(operation_canceled_class, "Operation has been cancelled"));
    }
    void on_settled() override {
        stop();
        Future::on_settled();
    }
    void stop() {
        if (token_) token_->unwatch(*this);
        Listening::unlink();
        if (listeners.by_signal[number_].empty()) listeners.stop_listening(number_);
    }

    int number_;
    Value result_;
    Ref<Completable> token_;
};

void Listeners::signalled(int number) {
    while (Listening* next = by_signal[number].first()) Ref(static_cast<SignalFuture*>(next))->arrive();
}

bool signal_awaited() {
    for (const List<Listening>& futures : listeners.by_signal) {
        for (Listening& future : futures) {
            if (static_cast<SignalFuture&>(future).awaited()) return true;
        }
    }
    return false;
}

void end_request() {
    if (!active_scheduler || !active_scheduler->awaits_signal) return;
    listeners.reset();
    for (List<Listening>& futures : listeners.by_signal) futures.clear();
}

// pcntl's handler only sets a flag, which a thread that is just falling asleep has already looked at. Mail wakes it.
class Nudge final : public Parcel {
public:
    std::atomic<bool> posted{false};

private:
    void deliver() override { posted = false; }
};

constinit thread_local Nudge nudge;
std::atomic<void (*)(int, siginfo_t*, void*)> pcntl_handler{nullptr};

void handle_and_nudge(int number, siginfo_t* details, void* context) {
    const int error_number = errno;
    pcntl_handler.load()(number, details, context);
    if (active_scheduler && ending != Ending::over && !nudge.posted.exchange(true))
        active_scheduler->mailbox->post(nudge);
    errno = error_number;
}

const Component component(Layer::sync, {.end_request = end_request, .after_request = [] { nudge.posted = false; }});

}  // namespace

Ref<Future> signal_future(int number, Value result, Completable* token) {
    scheduler().awaits_signal = signal_awaited;
    Ref<SignalFuture> future = create<SignalFuture, Future>(number, std::move(result), token);
    if (ending != Ending::over) future->start();
    return future;
}

}  // namespace weft

void weft_sigaction(int number, const struct sigaction* action, struct sigaction* previous) {
    struct sigaction nudging = *action;
    if (action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN) {
        weft::pcntl_handler = std::exchange(nudging.sa_sigaction, weft::handle_and_nudge);
    }
    weft::SignalRelay::set_action(number, &nudging, previous);
}
