#pragma once

#include "Zend/async/scheduler/scheduler.h"
#include "Zend/async/thread/errand.h"
#include "Zend/async/thread/family.h"

namespace weft {

// One thread's part in its family: the root, or a child.
class Member : public Host {
public:
    Family& family() const { return *family_; }

    // With the extensions' shutdown, and after the mailbox has closed.
    virtual void end_request();
    virtual void after_request();

    // Those that are away.
    List<Errand> errands;

protected:
    ~Member() = default;

    // In the thread's request.
    void attach();
    void cancel_errands(const char* reason);
    bool expects_mail() override;

    Ref<Family> family_;
    Ref<Mailbox> mailbox_;
};

// Null outside a request, and in a root that has not needed threads.
inline constinit thread_local Member* active_member = nullptr;
// The coroutines that wait at a shared queue.
inline constinit thread_local size_t waiting_turns = 0;

Member& found_family();

inline Member& this_member() { return active_member ? *active_member : found_family(); }

// Throws and returns false at the very end of a request, when nothing can wait for a thread any more.
bool check_request_open();

// Whether this thread may poll for another: it has nothing else to do, and there is another.
inline bool may_poll() {
    Scheduler& s = scheduler();
    return s.ready_count == 0 && !(s.poller && s.poller->busy()) && current_family->thread_count() != 0 &&
           (s.timers.empty() || !has_passed(s.timers.earliest())) && !s.current->cancellation_due();
}

}  // namespace weft
