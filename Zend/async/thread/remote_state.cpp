#include "Zend/async/thread/remote_state.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/sync/future.h"
#include "Zend/async/thread/errand.h"
#include "Zend/async/transfer/transferable.h"

namespace weft {
namespace {

// The right to complete a state. Its home is the thread where that state was made.
class Completion final : public Errand {
public:
    explicit Completion(FutureState& state) : state_(&state) {}

    // Outside a request too.
    void give_up() {
        const char* reason = "The thread that held this FutureState dropped it without completing it";
        outcome = Outcome(Outcome::Kind::crashed, reason).copy();
        send_home();
    }

    void disown() override { state_.reset(); }

private:
    void arrive() override;

    Ref<FutureState> state_;
};

// What a message holds.
struct Ticket : Shared {
    Completion* completion = nullptr;
    // For taking it back, so only the sender's thread touches it. Null once that state has died.
    FutureState* sender = nullptr;
    bool passed_on = false;
};

// On every state that has left its thread, or arrived in one.
class Crossing final : public FutureState::Remote {
public:
    ~Crossing() override {
        forget_ticket();
        if (completion) completion->give_up();
    }

    static Crossing& of(FutureState& state) {
        if (!state.remote) state.remote = std::make_unique<Crossing>();
        return static_cast<Crossing&>(*state.remote);
    }

    void write(FutureState& state, bool failed, Value outcome) override;
    bool completed(FutureState& state) override { return state.settled() && !given_up(); }
    bool given_up() const { return arrived.kind() == Outcome::Kind::crashed; }

    Value load(bool& failed) override {
        Outcome::Loaded loaded = arrived.load();
        failed = loaded.failed;
        return std::move(loaded.value);
    }

    void forget_ticket() {
        if (ticket) ticket->sender = nullptr;
        ticket.reset();
    }

    // Set while this thread may complete it.
    Completion* completion = nullptr;
    // Set once it has been sent.
    Ref<Ticket> ticket;
    // At home, once it has come.
    Outcome arrived;
};

void Crossing::write(FutureState& state, bool failed, Value outcome) {
    if (!completion) {
        zend_throw_exception(async_exception_class, "FutureState ownership was transferred to another thread", 0);
        return;
    }
    Outcome packed =
        failed ? Outcome::thrown(outcome) : Outcome::returned(Message::pack(outcome.get(), {.name = "$result"}));
    if (EG(exception)) return;
    // Packing runs PHP code, which may have completed the state or sent it on.
    if (!completion) return state.write(failed, std::move(outcome));
    completion->outcome = std::move(packed);
    std::exchange(completion, nullptr)->send_home();
    if (state.settled()) return;
    state.completed_at.set(EG(current_execute_data));
    failed ? state.fail(std::move(outcome)) : state.succeed(std::move(outcome));
}

void Completion::arrive() {
    ignored = state_->ignored;
    if (!state_->settled()) {
        Crossing& crossing = Crossing::of(*state_);
        crossing.arrived = std::move(outcome);
        state_->ignored |= crossing.given_up();
        state_->settle_remotely(crossing.arrived.failed());
    }
    drop_later(Value::adopt(state_.leak()->php()));
    Errand::arrive();
}

void* pack(zend_object* object) {
    FutureState& state = *unwrap<FutureState>(object);
    const char* refusal = nullptr;
    if (state.remote && Crossing::of(state).ticket) {
        refusal = "FutureState cannot be transferred to multiple threads";
    } else if (state.completed_at) {
        refusal = "A completed FutureState cannot be transferred to another thread";
    }
    if (!refusal) return new Ticket;
    zend_throw_exception(transfer_exception_class, refusal, 0);
    return nullptr;
}

void claim(zend_object* object, void* handle) {
    FutureState& state = *unwrap<FutureState>(object);
    Crossing& crossing = Crossing::of(state);
    auto& ticket = *static_cast<Ticket*>(handle);
    crossing.ticket = &ticket;
    ticket.sender = &state;
    ticket.completion = std::exchange(crossing.completion, nullptr);
    ticket.passed_on = ticket.completion != nullptr;
    if (ticket.passed_on) return;
    ticket.completion = new Completion(state);
    ticket.completion->depart();
}

zend_object* unpack(void* handle) {
    Ref<FutureState> state = create<FutureState>();
    // Its home reports for it.
    state->ignored = true;
    Crossing::of(*state).completion = std::exchange(static_cast<Ticket*>(handle)->completion, nullptr);
    return state.leak()->php();
}

void release(void* handle, Transferable::Fate fate) {
    const auto ticket = Ref<Ticket>::adopt(static_cast<Ticket*>(handle));
    Completion* completion = std::exchange(ticket->completion, nullptr);
    if (!completion) return;
    if (fate != Transferable::Fate::withdrawn || !ticket->sender) return completion->give_up();
    FutureState& state = *ticket->sender;
    if (ticket->passed_on) {
        Crossing::of(state).completion = completion;
        Crossing::of(state).forget_ticket();
    } else {
        state.remote.reset();
        delete completion;
    }
}

}  // namespace

void make_future_states_transferable() {
    make_transferable(class_of<FutureState>, {.pack = pack, .claim = claim, .unpack = unpack, .release = release});
}

}  // namespace weft
