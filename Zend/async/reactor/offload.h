#pragma once

// Calls that can only block, made on a helper thread while their coroutine waits.

#include "Zend/async/core/helper_pool.h"
#include "Zend/async/insured.h"
#include "Zend/async/reactor/descriptors.h"

namespace weft {

class Offload : public HelperPool::Task, private Parcel, public Link {
public:
    // Each kind has threads of its own, so that neither can starve the other.
    enum class Kind : uint8_t {
        // It owns all that it touches, so a cancelled coroutine leaves it behind.
        lookup,
        // It borrows from its coroutine, whose cancellation waits for it.
        file,
    };

    // Call it once. Returns false if the work was not seen to its end: an exception is then pending,
    // or this is a child process that was forked meanwhile.
    bool perform(Kind kind);

    // Gives up on this thread's unfinished calls.
    static void write_off_all();

protected:
    // On the helper thread; on the caller's if none can be had.
    virtual void work() = 0;

private:
    class Absence;
    enum class Stage : uint8_t { queued, working, over };

    void run() final;
    void deliver() final;
    void recall(bool wait);

    Ref<Mailbox> reply_to_;
    Absence* absence_ = nullptr;
    std::atomic<Stage> stage_{Stage::queued};
    bool written_off_ = false;
};

// Waits while many of this thread's file calls are unfinished. Returns false if interrupted.
bool await_room_for_file_call();

// For a call that nobody waits for. It is dropped if no helper can be had, or if the process ends first.
void offload_and_forget(Ref<HelperPool::Task> task);

// Makes a system call on a file, and returns its result with errno; -1 and ECANCELED if it was not seen to its end.
template <class Call>
ssize_t offload_file_call(Call call) {
    struct FileCall final : Offload {
        explicit FileCall(Call& borrowed) : call(borrowed) {}
        void work() override {
            result = call();
            error = errno;
        }

        Call& call;
        ssize_t result = -1;
        int error = ECANCELED;
    };
    const Insured offload(make_shared<FileCall>(call));
    offload->perform(Offload::Kind::file);
    errno = offload->error;
    return offload->result;
}

}  // namespace weft
