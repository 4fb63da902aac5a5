#pragma once

#include "Zend/async/reactor/descriptors.h"

namespace weft {

// Lets one thread's coroutines use something one at a time, in the order that they asked.
// The holder may take it again. A turn that was held at a fatal error is free afterwards.
class Turns {
public:
    Turns() = default;
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;
    ~Turns() { dismiss_waiters(); }

    // Waited::ready means that it is the caller's turn. After Waited::closed this object may be gone.
    // Throws if it would have to wait where coroutines cannot be switched.
    [[nodiscard]] Waited take(Nanoseconds deadline = never) {
        if (UNEXPECTED(held_by_another())) return wait_for_turn(deadline);
        holder_ = running_id();
        if (depth_++ == 0) taken_after_bailout_ = CG(unclean_shutdown);
        return Waited::ready;
    }

    void give_back() {
        if (--depth_ == 0 && UNEXPECTED(!line_.empty())) hand_over();
    }

    bool held() const { return depth_ != 0; }
    bool held_by_another() const { return held() && holder_ != running_id(); }

    // Ends every wait with Waited::closed.
    void dismiss_waiters();

private:
    class Place;

    // Before there is a scheduler, the running code is what will be its first coroutine.
    static uint64_t running_id() { return active_scheduler ? active_scheduler->current->id : 1; }
    Waited wait_for_turn(Nanoseconds deadline);
    void hand_over();

    List<Place> line_;
    // Has been given the turn, but has not run yet.
    Place* heir_ = nullptr;
    uint64_t holder_ = 0;
    uint32_t depth_ = 0;
    bool taken_after_bailout_ = false;
};

}  // namespace weft
