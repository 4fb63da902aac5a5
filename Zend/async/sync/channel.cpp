#include "Zend/async/sync/channel.h"

#include <array>

extern "C" {
#include "Zend/zend_enum.h"
}

namespace weft {

class Channel::Receiver : public Link {
public:
    // Each is called once it has left the line.
    virtual void value_ready() = 0;
    virtual void channel_closed() = 0;

protected:
    ~Receiver() = default;
};

class Channel::ReceiveWait final : public Wait, public Receiver {
public:
    ReceiveWait(Channel& channel, bool ends_quietly) : channel_(channel), ends_quietly_(ends_quietly) {}
    std::string describe() override { return "a value from a channel"; }

    void value_ready() override {
        promised_ = true;
        channel_.promised_values_++;
        offer();
    }
    void channel_closed() override { commit(); }

private:
    bool finish(zval* result) override {
        // A cancelled receiver ahead of it may have left its value behind.
        if (promised_ || channel_.count() > channel_.promised_values_) {
            channel_.promised_values_ -= promised_;
            channel_.take().move_to(result);
        } else if (!ends_quietly_ || channel_.closed_ != Closed::explicitly) {
            throw_error(channel_.closed_error());
        }
        return true;
    }

    void abandon() override {
        unlink();
        channel_.promised_values_ -= std::exchange(promised_, false);
        channel_.serve();
    }

    Channel& channel_;
    bool ends_quietly_;
    bool promised_ = false;
};

class Channel::ReceiveFuture final : public Future, public Receiver {
public:
    explicit ReceiveFuture(Channel& channel) : channel_(&channel) {}

    void trace(Tracer& tracer) override {
        Future::trace(tracer);
        tracer(channel_);
    }

    // The loser of a race between futures gives its value back.
    void destruct() override {
        unlink();
        if (settled() && !failed() && !observed() && !ignored) channel_->values_.push_front(std::move(outcome_));
        channel_->serve();
        stop_holding_itself();
    }

    void value_ready() override { succeed(channel_->values_.pop_front()); }
    void channel_closed() override { fail(channel_->closed_error()); }

private:
    void on_settled() override {
        unlink();
        Future::on_settled();
    }

    Ref<Channel> channel_;
};

class Channel::SendWait final : public Wait, public Link {
public:
    SendWait(Channel& channel, const zval* value) : channel_(channel), value_(value) {}
    std::string describe() override { return value_ ? "room in a channel" : "a receiver on a channel"; }

    void place_ready() {
        promised_ = true;
        channel_.promised_places_++;
        offer();
    }
    void refuse() {
        refused_ = true;
        commit();
    }

private:
    bool finish(zval* /*result*/) override { return (!value_ && !refused_) || take_place(); }

    [[gnu::noinline]] bool take_place() {
        channel_.promised_places_ -= std::exchange(promised_, false);
        if (refused_ || channel_.closed()) {
            throw_error(channel_.closed_error());
            return true;
        }
        channel_.put(Value(std::exchange(value_, nullptr)));
        if (channel_.capacity() != 0 || channel_.count() == channel_.promised_values_) return true;
        channel_.unconfirmed_ = this;
        channel_.watch_for_silence(false);
        return false;
    }

    void abandon() override {
        unlink();
        channel_.promised_places_ -= std::exchange(promised_, false);
        if (channel_.unconfirmed_ == this) {
            channel_.unconfirmed_ = nullptr;
            // The sender's own argument keeps the value alive.
            channel_.values_.pop_back();
        }
        channel_.serve();
    }

    Channel& channel_;
    // Null once it is in the channel.
    const zval* value_;
    bool promised_ = false;
    bool refused_ = false;
};

bool Channel::open(Options options) {
    if (std::exchange(opened_, true)) return false;
    options_ = options;
    if (active_scheduler) current_scope().house(*this);
    return true;
}

Wait* Channel::send_later(const zval* value) {
    if (closed()) {
        throw_error(closed_error());
        return nullptr;
    }
    auto* wait = new SendWait(*this, value);
    senders_.push_back(*wait);
    serve();
    return wait;
}

Wait* Channel::await_receiver() {
    unconfirmed_ = new SendWait(*this, nullptr);
    if (options_.no_consumer_ms != 0) watch_for_silence(false);
    return unconfirmed_;
}

Wait* Channel::receive_later(bool ends_quietly) {
    auto* wait = new ReceiveWait(*this, ends_quietly);
    receivers_.push_back(*wait);
    if (count() > promised_values_ || closed() || options_.no_producer_ms != 0) serve();
    return wait;
}

bool Channel::try_send(const zval* value) {
    if (closed() || count() + promised_places_ >= places()) return false;
    put(Value(value));
    return true;
}

Ref<Future> Channel::receive_future() {
    Ref<ReceiveFuture> future = create<ReceiveFuture, Future>(*this);
    receivers_.push_back(*future);
    serve();
    return future;
}

void Channel::serve_receivers() {
    if (UNEXPECTED(has_limits() || !senders_.empty() || count() != promised_values_ + 1)) return serve();
    receivers_.pop()->value_ready();
}

void Channel::serve_senders() {
    if (UNEXPECTED(has_limits() || !senders_.empty() || count() != promised_values_)) return serve();
    std::exchange(unconfirmed_, nullptr)->commit();
}

void Channel::serve() {
    bool served = false;
    for (Receiver* receiver = nullptr; count() > promised_values_ && (receiver = receivers_.pop()); served = true) {
        receiver->value_ready();
    }
    if (unconfirmed_ && count() == promised_values_) {
        std::exchange(unconfirmed_, nullptr)->commit();
        served = true;
    }
    for (SendWait* sender = nullptr; count() + promised_places_ < places() && (sender = senders_.pop());
         served = true) {
        sender->place_ready();
    }
    if (UNEXPECTED(closed())) {
        while (Receiver* receiver = receivers_.pop()) receiver->channel_closed();
    }
    if (UNEXPECTED(has_limits())) watch_for_silence(served);
}

void Channel::watch_for_silence(bool something_happened) {
    zend_long limit = 0;
    if (!receivers_.empty()) {
        limit = options_.no_producer_ms;
    } else if (!senders_.empty() || unconfirmed_) {
        limit = options_.no_consumer_ms;
    }
    if (limit == 0) return disarm(*this);
    if (armed() && !something_happened) return;
    silence_ends_ = deadline_after(limit, millisecond);
    scheduler().timers.arm(*this, silence_ends_, options_.hard_timeouts);
}

void Channel::expire() {
    if (now() < silence_ends_) return close(Closed::deadlock);
    if (!receivers_.empty()) return close(Closed::no_producers);
    if (!senders_.empty() || unconfirmed_) close(Closed::no_consumers);
}

void Channel::close(Closed reason) {
    if (closed()) return;
    closed_ = reason;
    Resident::unlink();
    if (SendWait* sender = std::exchange(unconfirmed_, nullptr)) {
        values_.pop_back();
        sender->refuse();
    }
    while (SendWait* sender = senders_.pop()) sender->refuse();
    serve();
}

Value Channel::closed_error() const {
    struct Wording {
        const char* name;
        const char* message;
    };
    static constexpr std::array<Wording, 6> wordings{{
        {"EXPLICIT", "Channel is closed"},
        {"DISPOSED", "Channel is closed: it was destroyed"},
        {"NO_PRODUCERS", "Channel is closed: nothing was sent within its time limit"},
        {"NO_CONSUMERS", "Channel is closed: nothing was received within its time limit"},
        {"DEADLOCK", "Channel is closed: every coroutine was waiting"},
        {"SCOPE_DISPOSED", "Channel is closed: the scope that made it was disposed"},
    }};
    const Wording& wording = wordings[static_cast<size_t>(closed_.value_or(Closed::explicitly))];
    Value error = make_error(channel_exception_class, "%s", wording.message);
    zval reason = as_zval(zend_enum_get_case_cstr(channel_close_reason_class, wording.name));
    zend_update_property(channel_exception_class, error.object(), ZEND_STRL("reason"), &reason);
    return error;
}

}  // namespace weft
