#pragma once

// A Completable in one thread that an errand settles from another.

#include "Zend/async/scheduler/call.h"
#include "Zend/async/thread/errand.h"

namespace weft {

// Neither side keeps the other alive: each clears the other's pointer when it goes.
class Recipient {
public:
    // Takes the outcome, or leaves it to be reported. Between coroutines.
    virtual void receive(Outcome& outcome) = 0;

protected:
    ~Recipient() = default;

private:
    template <class>
    friend class Answering;
    template <class, Outcome::Wrap>
    friend class Answered;
    Errand* errand_ = nullptr;
    Recipient** listed_at_ = nullptr;
};

template <class Base>
class Answering : public Base {
public:
    using Base::Base;
    ~Answering() override { Answering::disown(); }

    void address_to(Recipient& recipient) {
        recipient_ = &recipient;
        recipient.errand_ = this;
        recipient.listed_at_ = &recipient_;
    }

    void disown() override {
        if (recipient_) std::exchange(recipient_, nullptr)->errand_ = nullptr;
    }

private:
    void arrive() override {
        Recipient* recipient = recipient_;
        Answering::disown();
        if (recipient) recipient->receive(this->outcome);
        Errand::arrive();
    }

    Recipient* recipient_ = nullptr;
};

// The outcome stays packed until someone asks for it, because building it may run PHP code.
template <class Base, Outcome::Wrap wrap>
class Answered : public Base, public Recipient {
public:
    ~Answered() override {
        if (errand_) *listed_at_ = nullptr;
    }

    void destruct() override {
        if (errand_) errand_->ignored = ignores_errors();
        if (!alarming_ || this->observed() || ignores_errors()) return;
        this->observe();
        report_unobserved(this->outcome());
    }

    void receive(Outcome& outcome) override {
        // At the end of a request an object outlives its destructor, and nobody would report for it.
        const bool abandoned = (OBJ_FLAGS(this->php()) & IS_OBJ_DESTRUCTOR_CALLED) && !this->watched();
        if (this->settled() && !ignores_errors()) return;
        if (abandoned && outcome.alarming() && !ignores_errors()) {
            packed_ = Outcome(Outcome::Kind::cancelled, "Its exception has been reported");
        } else {
            packed_ = std::move(outcome);
        }
        if (this->settled()) return;
        alarming_ = packed_.alarming();
        // Settling may drop the last reference.
        Ref<Answered> alive = this;
        this->settle_unloaded(packed_.failed() ? Base::State::failed : Base::State::succeeded);
    }

protected:
    virtual bool ignores_errors() const { return false; }
    // Null once it has come home.
    Errand* errand() const { return errand_; }
    Outcome::Kind kind() const { return packed_.kind(); }

    void load_outcome() override {
        Outcome::Loaded loaded = packed_.load(wrap);
        this->replace_outcome(loaded.failed ? Base::State::failed : Base::State::succeeded, std::move(loaded.value));
    }

private:
    Outcome packed_;
    bool alarming_ = false;
};

}  // namespace weft
