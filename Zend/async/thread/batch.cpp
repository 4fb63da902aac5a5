#include "Zend/async/thread/batch.h"

namespace weft {
namespace {

// A chunk that takes this long was cut for quicker items, and other workers should share the rest.
constexpr Nanoseconds longest_chunk = 5 * millisecond;

}  // namespace

Chunk::Chunk(Batch& batch, uint64_t first)
    : Task(batch.pool()), first(first), batch_(&batch), callable_(batch.callable_) {}

Chunk::~Chunk() {
    for (Message& item : items) item.discard();
}

void Chunk::take_back() {
    for (Message& item : items) item.take_back();
    if (batch_) batch_->dispatched_--;
}

void Chunk::disown() {
    Flight::unlink();
    batch_ = nullptr;
    ignored = true;
}

void Chunk::perform(Worker& worker) {
    Worker::KeptCallable& kept = worker.keep(*callable_);
    kept.users++;
    perform_items(worker, kept.stencil);
    kept.users--;
}

void Chunk::perform_items(Worker& worker, Stencil& stencil) {
    const Nanoseconds start = now();
    while (!unwanted.load(std::memory_order_relaxed)) {
        if (!perform_item(stencil, items[done]) || stray_failure) return;
        if (++done == items.size() || read_clock(CLOCK_MONOTONIC_COARSE) - start > longest_chunk) break;
        if (!worker.next_item(*this)) break;
    }
    took = now() - start;
    outcome = Outcome::returned({});
}

bool Chunk::perform_item(Stencil& stencil, Message& item) {
    Value closure = stencil.make();
    zval argument;
    if (!closure || !item.unpack(&argument)) return false;
    return call_and_pack(item, std::move(closure), {&argument, 1});
}

void Chunk::arrive() {
    if (!batch_) return Errand::arrive();
    Flight::unlink();
    batch_->back_[batch_->ordered_ ? first : batch_->returned_++].reset(this);
    batch_->wake();
}

Batch::~Batch() { stop(); }

bool Batch::open(ThreadPool& pool, const Value& closure, bool ordered) {
    if (!pool.check_open(false)) return false;
    Message packed = Message::pack(closure.get(), {.many_readers = true, .name = "$task"});
    if (!packed) return false;
    client_ = &pool;
    pool_ = &pool.pool();
    callable_ = make_shared<CommonCallable>(packed);
    ordered_ = ordered;
    return true;
}

void Batch::stop() {
    // All are marked first, or a worker freed by the first cancellation would start the next.
    for (Flight& flight : out_) static_cast<Chunk&>(flight).unwanted.store(true);
    while (Flight* flight = out_.first()) {
        auto& chunk = static_cast<Chunk&>(*flight);
        chunk.disown();
        chunk.cancel("");
    }
    back_.clear();
    taken_ = dispatched_;
    // Idle workers drop their copies when they hear of it.
    if (callable_ && !callable_->finished.exchange(true)) pool_->poke_workers(false);
}

void Batch::dispatch(std::unique_ptr<Chunk> chunk) {
    dispatched_++;
    out_.push_back(*chunk);
    client_->enqueue(*chunk.release());
}

std::unique_ptr<Chunk> Batch::take() {
    if (back_.empty() || back_.begin()->first != taken_) return nullptr;
    taken_++;
    return std::move(back_.extract(back_.begin()).mapped());
}

void Batch::wait() {
    zval ignored;
    wait_here(new Waiter(waiters_, "results from a thread pool"), &ignored);
}

}  // namespace weft
