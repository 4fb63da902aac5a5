#pragma once

// The steps that every coroutine takes as it begins and ends. They are short enough for a call to show in their cost.

#include "Zend/async/scheduler/wait.h"

namespace weft {

[[gnu::always_inline]] inline void Coroutine::launch(Scope& owner, bool first) {
    if (!prepared_) prepare();
    Scheduler& s = *active_scheduler;
    retain();
    s.live++;
    owner.admit(*this);
    first ? s.enqueue_first(*this) : s.enqueue(*this);
}

[[gnu::always_inline]] inline void Coroutine::prepare() {
    Scheduler& s = scheduler();
    prepared_ = true;
    if (id == 0) id = ++s.last_id;
    if (!spawned_at) spawned_at.set(EG(current_execute_data));
    spawner_id = s.current->id;
    s.state.pass_on(*this);
}

[[gnu::always_inline]] inline void Coroutine::leave_scope() {
    Scheduler& s = *active_scheduler;
    std::exchange(scope, nullptr)->dismiss(*this);
    phase = Phase::finished;
    if (UNEXPECTED(has_included)) forget_inclusions();
    if (--s.live == 1 && s.draining) s.draining->commit();
}

[[gnu::always_inline]] inline bool Coroutine::finish_plainly() {
    // Dropping a scope that has emptied, or a result that nobody can ask for, may run destructors.
    if (UNEXPECTED(EG(exception) || !outcome_ || Z_ISREF_P(result_slot()) ||
                   any_defined(cancellation_, finally_handlers_, context, displaced) || !belongings.empty() ||
                   !scope->has_several() || active_scheduler->state.touched())) {
        return false;
    }
    succeed_in_place();
    if (UNEXPECTED(Z_TYPE_P(result_slot()) > IS_STRING && holders() == 1)) return false;
    leave_scope();
    GC_ADD_FLAGS(php(), IS_OBJ_DESTRUCTOR_CALLED);
    return true;
}

}  // namespace weft
