#pragma once

#include "Zend/async/scheduler/wait.h"
#include "Zend/async/thread/answer.h"

namespace weft {

// Async\Thread: the spawner's handle to a thread that runs one closure.
class Thread final : public Answered<Completable, Outcome::Wrap::always> {
public:
    // Throws and returns null on failure. The bootloader may be null.
    static Ref<Thread> spawn(const zval* task, bool inherit, const zval* bootloader);

    // Only asks: it settles when the thread has ended, which may still be with a result.
    void cancel(Value reason) override;
    std::string describe() override { return "thread " + std::to_string(number_); }
    void trace(Tracer& tracer) override { tracer(outcome_, reason_, finally_handlers_); }

    bool was_cancelled() const { return kind() == Outcome::Kind::cancelled; }

    // Calls the handler with this thread when it has ended, or now if it has.
    void finally(Value handler);

private:
    void load_outcome() override;
    void on_settled() override;
    void stay_for_the_end();

    uint64_t number_ = 0;
    Value reason_;
    // While there are any, it holds itself.
    Value finally_handlers_;
    List<Waiter> staying_;
};

}  // namespace weft
