#pragma once

// Switching between coroutines.
//
// A runner is a C stack on which coroutines take turns. One that waits straight from the VM leaves only its VM
// frames behind, and any runner can continue it. One that has C frames above its base keeps the runner instead.

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// Whether only calls from PHP code lie between the frame and its coroutine's base. It may err towards false.
// On average its cost does not depend on the depth.
bool trace_to_base(Coroutine& coroutine, zend_execute_data* frame);

// Whether the running coroutine's C frames can be rebuilt from the VM's, up to this call of a built-in function.
inline bool can_drop_stack(const Scheduler& s, const zend_execute_data* call) {
    const zend_execute_data* base = s.current->frames.base;
    if (!base || !s.cheap_parking || (ZEND_CALL_INFO(call) & (ZEND_CALL_TOP | ZEND_CALL_CLOSURE))) return false;
    zend_execute_data* frame = call->prev_execute_data;
    if (!frame || !frame->func || !ZEND_USER_CODE(frame->func->type)) return false;
    const uint8_t opcode = frame->opline->opcode;
    if (opcode != ZEND_DO_FCALL && opcode != ZEND_DO_ICALL && opcode != ZEND_DO_FCALL_BY_NAME) return false;
    return frame == base || (!(ZEND_CALL_INFO(frame) & ZEND_CALL_TOP) && trace_to_base(*s.current, frame));
}

// Whether a wait would park. If not, it throws at once.
bool can_park(Scheduler& s);

// Parks as often as it takes to conclude the wait.
void park_with_stack(Scheduler& s, Wait& wait, zval* result);

// Shrinks the empty page of a coroutine in a crowd to be just large enough for its first frame and a call from it.
void fit_first_page(size_t frame_size);

// Lets PHP code run between coroutines, as the main one and on top of its frames. Raises no_switch.
void enter_interlude(Scheduler& s);

// Gives back the stacks that a burst has left idle.
void trim_runners(Scheduler& s);
// Forgets every runner, idle or not.
void retire_runners(Scheduler& s);

}  // namespace weft
