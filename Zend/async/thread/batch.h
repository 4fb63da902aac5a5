#pragma once

// What map() and stream() share: one callable, applied to items that go out and come back in chunks.

#include <map>
#include <memory>

#include "Zend/async/thread/thread_pool.h"
#include "Zend/async/thread/worker.h"

namespace weft {

class Batch;

// A chunk's place among those that its batch has out.
struct Flight : Link {};

// Consecutive items. Each is a message of its own, so no two share an object, and its result takes its place.
// The outcome, if it is a failure, belongs to the first item that is not done.
class Chunk final : public Task, public Flight {
public:
    Chunk(Batch& batch, uint64_t first);
    ~Chunk() override;

    void take_back() override;
    void disown() override;
    void perform(Worker& worker) override;
    uint64_t weight() const override { return done + (outcome.failed() ? 1 : 0); }

    // The index of items[0].
    const uint64_t first;
    std::vector<Message> items;
    size_t done = 0;
    Nanoseconds took = 0;
    // Set at home: start no further item.
    std::atomic<bool> unwanted{false};

private:
    void arrive() override;
    void perform_items(Worker& worker, Stencil& stencil);
    bool perform_item(Stencil& stencil, Message& item);

    Batch* batch_;
    Ref<CommonCallable> callable_;
};

// It is a PHP object so that a fatal error leaks none of it.
class Batch : public Object {
public:
    ~Batch() override;

    // Throws and returns false if the pool is closed or the closure cannot cross.
    bool open(ThreadPool& pool, const Value& closure, bool ordered);
    // Cancels the chunks that are out, and drops those that are back.
    void stop();

protected:
    Pool& pool() const { return *pool_; }
    // May wait for room in the queue, and throw.
    void dispatch(std::unique_ptr<Chunk> chunk);
    // The next chunk, in the order of their items or of their return. Null if it is not back yet.
    std::unique_ptr<Chunk> take();
    // Until a chunk is back or wake() is called. May throw.
    void wait();
    void wake() { wake_all(waiters_); }

    // Dispatched and not yet taken.
    uint64_t outstanding() const { return dispatched_ - taken_; }
    List<Flight> out_;

private:
    friend Chunk;

    Ref<ThreadPool> client_;
    Ref<Pool> pool_;
    Ref<CommonCallable> callable_;
    std::map<uint64_t, std::unique_ptr<Chunk>> back_;
    List<Waiter> waiters_;
    uint64_t dispatched_ = 0;
    uint64_t returned_ = 0;
    uint64_t taken_ = 0;
    // Only for chunks of one item.
    bool ordered_ = false;
};

}  // namespace weft
