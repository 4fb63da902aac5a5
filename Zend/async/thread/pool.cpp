#include "Zend/async/thread/pool.h"

#include "Zend/async/thread/worker.h"

namespace weft {

Pool::Pool(const Options& options, Origin origin, Message bootloader)
    : Fixture(Sort::pool),
      options(options),
      origin(std::move(origin)),
      bootloader(bootloader),
      queue(options.slots() + options.queue_size) {
    join_family();
}

bool Pool::start_workers() {
    for (uint64_t count = 0; count < options.workers; count++) {
        Ref<Worker> worker = make_shared<Worker>(*this);
        roster_.lock()->posts.push_back({worker.get(), 0});
        if (worker->start(thread_pool_exception_class)) continue;
        departed(*worker);
        close();
        return false;
    }
    return true;
}

void Pool::throw_closed(bool in_submit) {
    Outcome failure = roster_.lock()->failure.copy();
    if (failure) return throw_error(failure.load().value);
    // The thread's own cancellation is on its way, and this must not pass for a failure.
    if (in_thread && state() == State::aborted)
        return throw_error(make_error(async_cancellation_class, "The script is ending"));
    const bool after_close = in_submit && state() == State::closed;
    zend_throw_exception(thread_pool_exception_class,
                         after_close ? "Cannot submit task: thread pool is closed" : "ThreadPool is closed", 0);
}

void Pool::advance(State state) {
    auto roster = roster_.lock();
    state_.store(std::max(state_.load(), state));
}

bool Pool::close() {
    const bool was_open = state() == State::open;
    advance(State::closed);
    if (roster_.lock()->queue_holders == 0) queue.close();
    return was_open;
}

bool Pool::hold_queue() {
    auto roster = roster_.lock();
    if (state() != State::open) return false;
    roster->queue_holders++;
    return true;
}

void Pool::release_queue() {
    const bool last = --roster_.lock()->queue_holders == 0;
    if (last && state() != State::open) close();
}

void Pool::reject_beyond(uint64_t places, const Outcome& reason) {
    queue.close();
    for (Task* task : queue.withdraw_beyond(places)) {
        task->outcome = reason.copy();
        task->send_home();
    }
}

void Pool::cancel() {
    advance(State::cancelled);
    reject_beyond(options.coroutine ? 0 : options.slots(),
                  {Outcome::Kind::rejected, "The pool was cancelled before the task started"});
    if (options.coroutine) poke_workers(true);
}

void Pool::abort() {
    advance(State::aborted);
    reject_beyond(0, {Outcome::Kind::cancelled, "The script is ending"});
    poke_workers(true);
}

void Pool::fail(Outcome failure) {
    roster_.lock()->failure = failure.copy();
    advance(State::failed);
    reject_beyond(0, failure);
}

void Pool::finish(Task& task) {
    completed_.fetch_add(task.weight());
    options.unlimited() ? void(finished_.fetch_add(1)) : queue.free_place();
    task.send_home();
}

uint64_t Pool::running_count() const {
    if (!options.unlimited()) return std::min(queue.places_taken(), options.slots());
    const uint64_t finished = finished_.load();
    return queue.popped() - finished;
}

uint64_t Pool::pending_count() const {
    if (options.unlimited()) return queue.size();
    return std::max(queue.places_taken(), options.slots()) - options.slots();
}

uint64_t Pool::worker_count() { return roster_.lock()->posts.size(); }

bool Pool::has_worker(const Member* member) {
    auto roster = roster_.lock();
    return std::ranges::any_of(roster->posts, [&](const Post& post) { return post.worker == member; });
}

void Pool::interrupt(const Worker* worker) {
    Ref<Worker> found;
    {
        auto roster = roster_.lock();
        auto post = std::ranges::find(roster->posts, worker, &Post::worker);
        if (post != roster->posts.end()) found = post->worker;
    }
    if (found) found->poke(true);
}

void Pool::poke_workers(bool urgent) {
    std::vector<Ref<Worker>> workers;
    {
        auto roster = roster_.lock();
        for (const Post& post : roster->posts) workers.emplace_back(post.worker);
    }
    for (const Ref<Worker>& worker : workers) worker->poke(urgent);
}

uint64_t Pool::Roster::oldest() const {
    uint64_t generation = no_workers;
    for (const Post& post : posts) generation = std::min(generation, post.booted);
    return generation;
}

uint64_t Pool::reload() {
    uint64_t wanted = 0;
    {
        auto roster = roster_.lock();
        wanted = roster->wanted_generation = generation() + 1;
    }
    review_roster();
    return wanted;
}

void Pool::notify(uint64_t generation, Errand& errand) {
    roster_.lock()->notices.push_back({generation, &errand});
    review_roster();
}

void Pool::booted(const Worker& worker, uint64_t generation) {
    {
        auto roster = roster_.lock();
        std::ranges::find(roster->posts, &worker, &Post::worker)->booted = generation;
    }
    review_roster();
}

void Pool::departed(const Worker& worker) {
    {
        auto roster = roster_.lock();
        std::erase_if(roster->posts, [&](const Post& post) { return post.worker == &worker; });
    }
    review_roster();
}

// One reload runs at a time, and all that are asked for meanwhile share the next.
void Pool::review_roster() {
    std::vector<Errand*> due;
    bool reloading = false;
    {
        auto roster = roster_.lock();
        const uint64_t oldest = roster->oldest();
        reloading = oldest >= generation() && roster->wanted_generation > generation();
        if (reloading) generation_.store(roster->wanted_generation);
        std::erase_if(roster->notices, [&](const Notice& notice) {
            if (notice.generation <= oldest) due.push_back(notice.errand);
            return notice.generation <= oldest;
        });
    }
    if (reloading) poke_workers(false);
    for (Errand* errand : due) errand->send_home();
}

}  // namespace weft
