#pragma once

// A thread of a family, from its start until it has answered: what spawn_thread() and pool workers share.

#include <pthread.h>

#include "Zend/async/inherit/inheritance.h"
#include "Zend/async/thread/member.h"
#include "Zend/async/thread/profile.h"
#include "sapi/thread/request.h"
#include "sapi/thread/runtime.h"

namespace weft {

class Pool;

// What a thread takes from its spawner.
struct Origin {
    // May run PHP code.
    static Origin capture(bool inherit) { return {Inheritance::take(inherit), Settings::capture()}; }

    Inheritance inheritance;
    Settings settings;
};

class Child : public Shared, public Link, public Member, private Job, private Parcel {
public:
    // In the spawner. Throws `failure` and returns false if the system refuses a thread.
    bool start(zend_class_entry* failure);

    // Any thread. Has the thread call attend() when it next waits or, with `urgent`, wherever it is.
    void poke(bool urgent = false);
    // Any thread. Cancels all that it is doing.
    virtual void abort() = 0;
    // Any thread. Ends its request as a fatal error would, but silently.
    void force();

    // On its own thread, from the VM's interrupt.
    void interrupted(zend_execute_data* frame);

    // Null unless it is a worker.
    virtual Pool* pool() const { return nullptr; }

    Profile profile;

protected:
    Child();

    // Calls serve() in a new request. Afterwards `fault_` tells of an exit() or fatal error in it.
    void run_request(const Origin& origin);
    // In the main coroutine.
    virtual void serve() = 0;
    // In its request: looks at whatever other threads have asked of it. No PHP code.
    virtual void attend() = 0;
    // Outside any request, as its last act.
    virtual void conclude() = 0;

    // The memory limit unwinds the stack as exit() does, but the request cannot go on.
    static void bail_out_if_out_of_memory();
    // After set_bootloading(true). False if it threw.
    static bool run_bootloader(Value bootloader);
    // Unlike Coroutine::cancel(), these reach busy code too.
    void cancel_coroutine(Coroutine& coroutine, const Value& reason);
    void cancel_everything(const char* reason);

    bool forced() const { return forced_.load(); }
    // "called exit() with status 3".
    static std::string exit_fault();
    void aborting() override;
    void end_request() override;

    // Completes "The thread ...". Empty if there was none.
    std::string fault_;

private:
    // How to reach the thread, while its request runs.
    struct Address {
        zend_atomic_bool* interrupt = nullptr;
        Mailbox* mailbox = nullptr;
        pthread_t thread{};
    };

    void finish() final;
    void deliver() final;
    void discard() final;
    void enter_request(const Origin& origin);
    void attend_if_asked();
    void note_fatal_error();

    Guarded<Address> address_;
    std::atomic<bool> asked_{false};
    std::atomic<bool> posted_{false};
    std::atomic<bool> forced_{false};
    // A cancelled coroutine is about to come back from a wait that will not throw.
    bool chasing_ = false;
};

}  // namespace weft
