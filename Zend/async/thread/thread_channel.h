#pragma once

#include "Zend/async/thread/line.h"
#include "Zend/async/thread/proxy.h"

namespace weft {

// Async\ThreadChannel: one thread's view of a queue of messages.
class ThreadChannel final : public Proxy {
public:
    using Queue = SharedQueue<Message>;

    void open(uint64_t capacity);
    Queue& queue() const { return static_cast<Buffer&>(target()).queue; }

    // Each returns null if it is done or has thrown, and otherwise the wait that will do it.
    Wait* send(const zval* value);
    // With `quietly`, a closed and empty channel leaves the result as it is and throws nothing.
    Wait* receive(zval* result, bool quietly = false);

private:
    class Buffer final : public Fixture {
    public:
        explicit Buffer(uint64_t capacity) : Fixture(Sort::channel), queue(capacity) { join_family(); }
        ~Buffer() override { Buffer::clear(); }
        bool close() override;
        void clear() override;

        Queue queue;
    };

    LazyLine<Message, Wants::place> senders_;
    LazyLine<Message, Wants::item> receivers_;
};

}  // namespace weft
