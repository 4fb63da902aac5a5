#pragma once

// What the users and the workers of a thread pool share. Any thread of the family may call any method.

#include <limits>
#include <vector>

#include "Zend/async/core/shared_queue.h"
#include "Zend/async/thread/child.h"
#include "Zend/async/thread/task.h"

namespace weft {

inline constexpr int64_t most_workers = 1024;

class Pool final : public Fixture {
public:
    struct Options {
        uint64_t workers = 0;
        uint64_t queue_size = 0;
        bool coroutine = false;
        // For each worker. Zero means no limit, in these three.
        uint64_t concurrency = 0;
        uint64_t max_tasks = 0;
        uint64_t max_memory = 0;

        bool unlimited() const { return coroutine && concurrency == 0; }
        uint64_t tasks_per_worker() const { return coroutine && concurrency != 0 ? concurrency : 1; }
        uint64_t slots() const { return workers * tasks_per_worker(); }
    };

    // It only ever moves down this list.
    enum class State : uint8_t { open, closed, cancelled, failed, aborted };

    using Queue = SharedQueue<Task*>;

    Pool(const Options& options, Origin origin, Message bootloader);

    // Throws, closes the pool and returns false if the system refuses a thread.
    bool start_workers();

    State state() const { return state_.load(); }
    // Throws what explains a pool that takes no more work.
    void throw_closed(bool in_submit);

    // Accepted work goes on.
    bool close() override;
    // Rejects the tasks that no worker is free for.
    void cancel();
    void abort() override;
    // A map() is accepted whole: while one holds the queue, closing leaves it open. False if it is too late.
    bool hold_queue();
    void release_queue();

    // Returns the generation of workers that is newer than this call.
    uint64_t reload();
    static constexpr uint64_t no_workers = std::numeric_limits<uint64_t>::max();
    // Sends the errand home once every worker has booted in that generation, or gone.
    void notify(uint64_t generation, Errand& errand);

    uint64_t worker_count();
    uint64_t running_count() const;
    uint64_t pending_count() const;
    uint64_t completed_count() const { return completed_.load(); }
    bool has_worker(const Member* member);

    void interrupt(const Worker* worker);
    void poke_workers(bool urgent);

    // For workers.
    uint64_t generation() const { return generation_.load(); }
    void booted(const Worker& worker, uint64_t generation);
    void departed(const Worker& worker);
    // A bootloader has failed. Only the first caller gets true, and must follow with fail().
    bool claim_failure() { return !failure_claimed_.exchange(true); }
    void fail(Outcome failure);
    // Counts the task and sends it home.
    void finish(Task& task);

    const Options options;
    const Origin origin;
    const SharedMessage bootloader;
    // A task holds its place until it ends, so one within the first slots() places is as good as started.
    // With unlimited concurrency, it holds it only until it starts.
    Queue queue;

private:
    struct Post {
        Worker* worker;
        uint64_t booted;
    };
    struct Notice {
        uint64_t generation;
        Errand* errand;
    };
    struct Roster {
        std::vector<Post> posts;
        std::vector<Notice> notices;
        uint64_t wanted_generation = 0;
        uint64_t queue_holders = 0;
        Outcome failure;

        uint64_t oldest() const;
    };

    void advance(State state);
    void reject_beyond(uint64_t places, const Outcome& reason);
    void review_roster();

    Guarded<Roster> roster_;
    std::atomic<State> state_{State::open};
    std::atomic<uint64_t> generation_{0};
    std::atomic<bool> failure_claimed_{false};
    alignas(cache_line) std::atomic<uint64_t> completed_{0};
    // Counted only with unlimited concurrency.
    std::atomic<uint64_t> finished_{0};
};

}  // namespace weft
