#pragma once

#include <optional>

#include "Zend/async/scheduler/wait.h"
#include "Zend/async/sync/future.h"
#include "Zend/async/sync/value_ring.h"

namespace weft {

inline zend_class_entry* channel_exception_class = nullptr;
inline zend_class_entry* channel_close_reason_class = nullptr;

// A queue between coroutines.
//
// A woken receiver is promised a value and a woken sender a place, but each acts only when it runs. So a waiter
// that is cancelled in between takes nothing with it, and nobody who comes later gets ahead of one.
// Without a buffer there is one place, and its sender waits until a receiver is promised the value.
class Channel final : public Awaitable, private Resident, private Timer {
public:
    enum class Closed : uint8_t { explicitly, disposed, no_producers, no_consumers, deadlock, scope_disposed };

    struct Options {
        size_t capacity = 0;
        // How long receivers, or senders, may wait with nothing happening before the channel closes. Zero is forever.
        zend_long no_producer_ms = 0;
        zend_long no_consumer_ms = 0;
        // Whether those limits run out even when no coroutine is left that could act.
        bool hard_timeouts = false;
    };

    ~Channel() override { disarm(*this); }
    void destruct() override { close(Closed::disposed); }
    void trace(Tracer& tracer) override { values_.trace(tracer); }
    // False if it has been opened before.
    bool open(Options options);

    size_t capacity() const { return options_.capacity; }
    size_t count() const { return values_.size(); }
    bool full() const { return count() >= places(); }
    bool closed() const { return closed_.has_value(); }

    // Each does the job or throws, and returns null; or returns the wait that will. The value must outlive it.
    [[gnu::always_inline]] Wait* send(const zval* value) {
        if (UNEXPECTED(closed() || promised_places_ != 0 || full())) return send_later(value);
        put(Value(value));
        return capacity() != 0 || count() == promised_values_ ? nullptr : await_receiver();
    }
    // With `ends_quietly`, a channel that close() has ended leaves the result alone instead of throwing.
    Wait* receive(zval* result, bool ends_quietly = false) {
        if (count() == 0 || promised_values_ != 0) return receive_later(ends_quietly);
        take().move_to(result);
        return nullptr;
    }

    bool try_send(const zval* value);
    Ref<Future> receive_future();
    void close(Closed reason);

private:
    class Receiver;
    class ReceiveWait;
    class ReceiveFuture;
    class SendWait;

    size_t places() const { return std::max<size_t>(capacity(), 1); }
    [[gnu::always_inline]] void put(Value value) {
        values_.push_back(std::move(value));
        if (!receivers_.empty()) serve_receivers();
    }
    Value take() {
        Value value = values_.pop_front();
        if (!senders_.empty() || unconfirmed_) serve_senders();
        return value;
    }

    Wait* send_later(const zval* value);
    Wait* await_receiver();
    Wait* receive_later(bool ends_quietly);
    // Each wakes whoever can now go on. The first two are short cuts, for after put() and after take().
    void serve_receivers();
    void serve_senders();
    void serve();
    bool has_limits() const { return (options_.no_producer_ms | options_.no_consumer_ms) != 0; }
    void watch_for_silence(bool something_happened);
    Value closed_error() const;
    void scope_ended() override { close(Closed::scope_disposed); }
    void expire() override;

    ValueRing values_;
    List<Receiver> receivers_;
    List<SendWait> senders_;
    size_t promised_values_ = 0;
    size_t promised_places_ = 0;
    // The sender whose value sits in an unbuffered channel, promised to nobody yet.
    SendWait* unconfirmed_ = nullptr;
    Options options_;
    Nanoseconds silence_ends_ = never;
    std::optional<Closed> closed_;
    bool opened_ = false;
};

}  // namespace weft
