#pragma once

#include <memory>

#include "Zend/async/scheduler/completable.h"
#include "Zend/async/scheduler/location.h"

namespace weft {

class Future;

// A Completable that code settles: what Future and FutureState share.
// An exception that nobody has looked at is reported as a warning when it dies.
class Promise : public Completable {
public:
    enum class Step : uint8_t { map, recover, finally };

    Promise() { created_at.set(EG(current_execute_data)); }
    void destruct() override;
    void trace(Tracer& tracer) override;
    void cancel(Value reason) override;
    std::string describe() override;

    // A future for what the callback makes of the outcome. The callback runs in a coroutine of its own.
    Ref<Future> then(Step step, Value callback);

    // Whether a callback is waiting for the outcome.
    bool continued() const { return static_cast<bool>(continuations_); }

    // The one whose exception it merely passed on.
    virtual Promise* passed_on_from() { return nullptr; }

    // Silences the warnings.
    bool ignored = false;
    Location created_at;
    Location completed_at;

protected:
    // An override calls this one too.
    void on_settled() override;
    // For one that has settled, or never will. It may be freed.
    void stop_holding_itself();

    bool is_continuation_ = false;

private:
    Value continuations_;
    bool holds_itself_ = false;
};

// The reading side. Engine code derives from it and settles it: create<Derived, Future>().
// It keeps itself alive while pending if map() or the like was called; otherwise its producer decides.
class Future : public Promise {
public:
    void destruct() override;
    void trace(Tracer& tracer) override;
    Completable* completion() override { return &promise(); }

    // Where its outcome is: the FutureState that it was constructed with, or itself.
    Promise& promise() { return state ? *state : *this; }

    Ref<Promise> state;
};

// The writing side.
class FutureState final : public Promise {
public:
    // Takes the place of local settling, for a state that has crossed to or from another thread.
    class Remote {
    public:
        virtual ~Remote() = default;
        // complete() or error() was called on a pending state. May throw.
        virtual void write(FutureState& state, bool failed, Value outcome) = 0;
        virtual bool completed(FutureState& state) { return state.settled(); }
        // Makes the outcome after settle_remotely(), and says whether it is an exception.
        virtual Value load(bool& failed) = 0;
    };

    void destruct() override;
    Completable* completion() override { return nullptr; }

    // Throws if it is settled already.
    void write(bool failed, Value outcome);

    void settle_remotely(bool failed) { settle_unloaded(failed ? State::failed : State::succeeded); }

    std::unique_ptr<Remote> remote;
    bool has_future = false;

private:
    void load_outcome() override {
        bool failed = false;
        Value outcome = remote->load(failed);
        replace_outcome(failed ? State::failed : State::succeeded, std::move(outcome));
    }
};

}  // namespace weft
