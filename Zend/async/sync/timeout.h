#pragma once

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// Fails with TimeoutException at a fixed time. Its timer runs only while something watches it.
class Timeout final : public Completable, private Timer {
public:
    explicit Timeout(zend_long milliseconds = 0)
        : milliseconds_(milliseconds), deadline_(deadline_after(milliseconds, millisecond)) {
        settles_lazily_ = true;
    }
    ~Timeout() override { disarm(*this); }

    void cancel(Value reason) override {
        if (!settled()) fail(cancellation_or(std::move(reason), "Timeout was cancelled"));
    }
    std::string describe() override { return "a timeout of " + std::to_string(milliseconds_) + " ms"; }

private:
    void refresh() override {
        if (has_passed(deadline_)) expire();
    }
    void interest_changed(bool watched) override { watched ? scheduler().timers.arm(*this, deadline_) : disarm(*this); }
    void on_settled() override { disarm(*this); }
    void expire() override { settle_unloaded(State::failed); }
    void load_outcome() override {
        // The waiting call's arguments include this timeout: the cycle would keep them all alive.
        const bool ignored_arguments = std::exchange(EG(exception_ignore_args), true);
        replace_outcome(State::failed,
                        make_error(timeout_exception_class, "Timeout occurred after " ZEND_LONG_FMT " milliseconds",
                                   milliseconds_));
        EG(exception_ignore_args) = ignored_arguments;
    }

    zend_long milliseconds_;
    Nanoseconds deadline_;
};

}  // namespace weft
