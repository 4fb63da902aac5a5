#pragma once

// A coroutine's VM stack: its pages, and putting it into and out of the engine. Only for the runners.

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// The first few coroutines get pages that calls rarely overflow. A crowd gets what it uses.
inline constexpr size_t roomy_page_size = size_t{16} << 10;
inline constexpr size_t tight_page_size = size_t{1} << 10;
inline constexpr uint32_t most_roomy_pages = 32;

inline void save_frames(Coroutine& coroutine) {
    coroutine.frames.page = EG(vm_stack);
    coroutine.frames.top = EG(vm_stack_top);
    coroutine.frames.innermost = EG(current_execute_data);
    coroutine.frames.page_size = EG(vm_stack_page_size);
}

inline void load_frames(Scheduler& s, Coroutine& coroutine) {
    EG(vm_stack) = coroutine.frames.page;
    EG(vm_stack_top) = coroutine.frames.top;
    EG(vm_stack_end) = coroutine.frames.page->end;
    EG(current_execute_data) = coroutine.frames.innermost;
    EG(vm_stack_page_size) = coroutine.frames.page_size;
    s.current = &coroutine;
}

inline void use_page(zend_vm_stack page) {
    EG(vm_stack) = page;
    EG(vm_stack_top) = ZEND_VM_STACK_ELEMENTS(page);
    EG(vm_stack_end) = page->end;
}

inline void open_frames(Scheduler& s, Coroutine& coroutine) {
    zend_vm_stack page = s.spare_pages;
    if (page) {
        s.spare_pages = std::exchange(page->prev, nullptr);
    } else if (s.roomy_pages < most_roomy_pages) {
        page = zend_vm_stack_new_page(roomy_page_size, nullptr);
        s.roomy_pages++;
    }
    EG(vm_stack_page_size) = page ? roomy_page_size : tight_page_size;
    use_page(page ? page : zend_vm_stack_new_page(tight_page_size, nullptr));
    EG(current_execute_data) = &s.bottom_frame;
    s.current = &coroutine;
}

inline void close_frames(Scheduler& s) {
    zend_vm_stack page = EG(vm_stack);
    if (EG(vm_stack_page_size) == roomy_page_size) {
        page->prev = std::exchange(s.spare_pages, page);
    } else {
        efree(page);
    }
}

// What the VM does after a built-in function has returned. Returns the frame to go on in.
[[gnu::always_inline]] inline zend_execute_data* complete_call(zend_execute_data* call, zval* unused_result) {
    if (UNEXPECTED(zend_atomic_bool_load_ex(&EG(vm_interrupt)))) zend_fcall_interrupt(call);
    zend_execute_data* caller = call->prev_execute_data;
    EG(current_execute_data) = caller;
    zend_vm_stack_free_args(call);
    const uint32_t kind = ZEND_CALL_INFO(call);
    if (UNEXPECTED(kind & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS)) zend_free_extra_named_params(call->extra_named_params);
    if (Z_REFCOUNTED_P(unused_result)) zval_ptr_dtor(unused_result);
    if (kind & ZEND_CALL_RELEASE_THIS) OBJ_RELEASE(Z_OBJ(call->This));
    zend_vm_stack_free_call_frame_ex(kind, call);
    if (UNEXPECTED(EG(exception))) {
        zend_rethrow_exception(caller);
    } else {
        caller->opline++;
    }
    return caller;
}

}  // namespace weft
