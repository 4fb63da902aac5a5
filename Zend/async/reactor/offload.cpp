#include "Zend/async/reactor/offload.h"

#include <pthread.h>

#include "Zend/async/component.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/reactor.h"

namespace weft {
namespace {

HelperPool* lookup_pool = nullptr;
HelperPool* file_pool = nullptr;

// Each holds a reference, which its parcel stands for.
thread_local List<Offload> unfinished;

// Enough to keep the helpers busy.
constexpr size_t longest_file_backlog = 64;
constinit thread_local size_t file_backlog = 0;

class RoomWait;
thread_local List<RoomWait> waiting_for_room;
void offer_room();

class RoomWait final : public ImplicitWait, public Link {
public:
    RoomWait() { waiting_for_room.push_back(*this); }

private:
    std::string describe() override { return "its turn to read a file"; }

    // The next in line gets its chance too, since this one's file may turn out to be cached.
    bool finish(zval* result) override {
        if (verdict_ == Waited::ready && file_backlog >= longest_file_backlog) {
            waiting_for_room.push_front(*this);
            return false;
        }
        offer_room();
        return ImplicitWait::finish(result);
    }

    void abandon() override {
        unlink();
        offer_room();
    }
};

void offer_room() {
    if (file_backlog < longest_file_backlog && !waiting_for_room.empty()) waiting_for_room.take_first().offer();
}

void start_module(int /*module_number*/) {
    constexpr size_t most_lookups = 256;
    constexpr size_t most_file_calls = 32;
    lookup_pool = new HelperPool(most_lookups);
    file_pool = new HelperPool(most_file_calls);
    pthread_atfork(nullptr, nullptr, [] {
        lookup_pool->start_afresh();
        file_pool->start_afresh();
        Offload::write_off_all();
    });
}

// The mailbox is closed by now, so no parcel will be delivered.
void after_request() {
    file_backlog = 0;
    while (Offload* offload = unfinished.pop()) offload->release();
}

const Component component(Layer::reactor, {.start_module = start_module, .after_request = after_request});

}  // namespace

class Offload::Absence final : public ImplicitWait {
public:
    Absence(Offload& offload, Kind kind) : offload_(offload), kind_(kind) {
        offload.absence_ = this;
        active_reactor->expect_mail(1);
        file_backlog += kind == Kind::file;
    }

    void end() {
        leave();
        kind_ == Kind::file ? commit() : offer();
    }

private:
    std::string describe() override { return kind_ == Kind::file ? "a file" : "a name look-up"; }
    void hang_up() override {}

    void abandon() override {
        if (!offload_.absence_) return;
        leave();
        offload_.recall(kind_ == Kind::file);
    }

    void leave() {
        offload_.absence_ = nullptr;
        active_reactor->expect_mail(-1);
        file_backlog -= kind_ == Kind::file;
        offer_room();
    }

    Offload& offload_;
    Kind kind_;
};

bool Offload::perform(Kind kind) {
    if (!reactor()) return false;
    Coroutine& coroutine = *active_scheduler->current;
    reply_to_ = active_scheduler->mailbox;
    if ((kind == Kind::file && unwinding_from_cancellation()) ||
        !(kind == Kind::file ? file_pool : lookup_pool)->submit(this)) {
        work();
        return true;
    }
    retain();
    unfinished.push_back(*this);
    const uint32_t protection = kind == Kind::file;
    coroutine.protection += protection;
    const Waited waited = ImplicitWait::run(new Absence(*this, kind));
    coroutine.protection -= std::min(protection, coroutine.protection);
    return waited == Waited::ready && !written_off_;
}

void Offload::run() {
    Stage expected = Stage::queued;
    if (stage_.compare_exchange_strong(expected, Stage::working)) work();
    stage_.store(Stage::over);
    stage_.notify_one();
    reply_to_->post(*this);
}

// Keeps it from starting. If it has started, `wait` blocks the thread until it is done with what it borrowed.
void Offload::recall(bool wait) {
    Stage expected = Stage::queued;
    if (!stage_.compare_exchange_strong(expected, Stage::over) && wait) stage_.wait(Stage::working);
}

void Offload::deliver() {
    if (absence_) absence_->end();
    unlink();
    release();
}

// They stay in the list, because the parcels of some may be in the mailbox already.
void Offload::write_off_all() {
    for (Offload& offload : unfinished) {
        offload.written_off_ = true;
        if (offload.absence_) offload.absence_->end();
    }
}

bool await_room_for_file_call() {
    return file_backlog < longest_file_backlog || ImplicitWait::run(new RoomWait) == Waited::ready;
}

void offload_and_forget(Ref<HelperPool::Task> task) { lookup_pool->submit(std::move(task)); }

}  // namespace weft
