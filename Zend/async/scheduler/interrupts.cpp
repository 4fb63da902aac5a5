// Keeps interrupts, which may throw a cancellation or a signal handler's exception, to places that can be unwound.
//
// The VM looks for them after each jump and whenever it is entered, so before an instruction that may stand in the
// middle of an expression. Unwinding then takes that instruction for done, and frees what it never stored. Every loop
// and function starts at a safe place, so a postponed interrupt is not kept waiting.

#include "Zend/async/component.h"
#include "Zend/async/scheduler/scheduler.h"

namespace weft {
namespace {

void (*next_interrupt_function)(zend_execute_data*) = nullptr;
zend_result (*next_post_startup)() = nullptr;

bool consumes_temporary(const zend_op& op) {
    if (op.opcode == ZEND_FE_FETCH_R || op.opcode == ZEND_FE_FETCH_RW || op.opcode == ZEND_FAST_RET) return false;
    return (op.op1_type | op.op2_type) & (IS_TMP_VAR | IS_VAR);
}

bool can_unwind(const zend_execute_data& frame) {
    const zend_op_array& code = frame.func->op_array;
    const zend_op* op = frame.opline;
    const zend_op* end = code.opcodes + code.last;
    // It is unwinding already.
    if (op < code.opcodes || op >= end) return true;
    if (frame.call || consumes_temporary(*op)) return false;
    return op + 1 == end || op[1].opcode != ZEND_OP_DATA || !consumes_temporary(op[1]);
}

// The end of a finally block looks for interrupts before it jumps, and so would never get past one that is asked for
// again and again.
void return_from_finally(zend_execute_data& frame) {
    const uint32_t caller = Z_OPLINE_NUM_P(ZEND_CALL_VAR(&frame, frame.opline->op1.var));
    if (caller != UINT32_MAX) frame.opline = frame.func->op_array.opcodes + caller + 1;
}

void interrupt_where_safe(zend_execute_data* frame) {
    if (!active_scheduler || !frame || !frame->func || !ZEND_USER_CODE(frame->func->type)) {
        return next_interrupt_function(frame);
    }
    if (!can_unwind(*frame)) return zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
    const zend_op* op = frame->opline;
    next_interrupt_function(frame);
    if (!EG(exception) && op->opcode == ZEND_FAST_RET) return_from_finally(*frame);
    // A loop may start with an interpolated string, whose first piece unwinding frees.
    if (EG(exception) && op->opcode == ZEND_ROPE_INIT) {
        *reinterpret_cast<zend_string**>(ZEND_CALL_VAR(frame, op->result.var)) = ZSTR_EMPTY_ALLOC();
    }
}

// After every extension has added its handler.
void start_module(int /*module_number*/) {
    next_post_startup = std::exchange(zend_post_startup_cb, [] {
        next_interrupt_function = std::exchange(zend_interrupt_function, interrupt_where_safe);
        return next_post_startup ? next_post_startup() : SUCCESS;
    });
}

const Component component(Layer::scheduler, {.start_module = start_module});

}  // namespace
}  // namespace weft
