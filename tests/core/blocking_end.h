#pragma once

#include "Zend/async/core/shared_queue.h"

namespace weft {

using Queue = SharedQueue<uint64_t>;

struct PlainBell final : Bell {
    using Bell::Bell;
    void deliver() override { release(); }
};

// One thread's use of a queue, waiting as a thread channel does. `wait` returns once the mailbox has mail.
class BlockingEnd {
public:
    BlockingEnd(Queue& queue, void (*wait)(Mailbox&)) : queue_(queue), wait_(wait) {}

    // False if the queue is closed.
    bool send(uint64_t item) {
        for (bool woken = false;; woken = true) {
            Queue::Pushed pushed = queue_.push(item);
            if (pushed != Queue::Pushed::full) return pushed == Queue::Pushed::yes;
            if (queue_.wait_for_place(*bell, woken)) await_bell();
        }
    }

    // Empty once the queue is closed and drained.
    std::optional<uint64_t> receive() {
        for (bool woken = false;; woken = true) {
            bool was_closed = queue_.closed();
            auto item = queue_.pop();
            if (!item && polls) item = queue_.poll_and_pop([&](auto ready) { mailbox->spin_until(ready); });
            if (item || was_closed) return item;
            if (queue_.wait_for_item(*bell, woken)) await_bell();
        }
    }

    bool rung() {
        Parcel* parcel = mailbox->take();
        if (parcel) parcel->deliver();
        return parcel != nullptr;
    }

    bool polls = false;
    const Ref<Mailbox> mailbox = make_shared<Mailbox>();
    const Ref<Bell> bell = make_shared<PlainBell>(*mailbox);

private:
    void await_bell() {
        while (!rung()) wait_(*mailbox);
    }

    Queue& queue_;
    void (*wait_)(Mailbox&);
};

}  // namespace weft
