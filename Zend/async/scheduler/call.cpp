#include "Zend/async/scheduler/call.h"

#include "Zend/async/scheduler/runner.h"
#include "Zend/async/scheduler/vm_frames.h"

extern "C" {
#include "Zend/zend_observer.h"
}

namespace weft {

struct CallCoroutine::Details {
    zend_fcall_info_cache callable;
    HashTable* named;
    uint32_t count;

    std::span<zval> arguments() { return {reinterpret_cast<zval*>(this + 1), count}; }
};

zend_fcall_info_cache callable_of(zend_object* closure) {
    zend_fcall_info_cache callable{};
    closure->handlers->get_closure(closure, &callable.called_scope, &callable.function_handler, &callable.object,
                                   false);
    callable.calling_scope = callable.called_scope;
    callable.closure = closure;
    return callable;
}

void CallCoroutine::keep_details(const zend_fcall_info_cache& callable, std::span<const zval> arguments,
                                 HashTable* named) {
    details_ = static_cast<Details*>(emalloc(sizeof(Details) + arguments.size_bytes()));
    zend_fcc_dup(&details_->callable, &callable);
    details_->named = named;
    if (named) GC_TRY_ADDREF(named);
    details_->count = arguments.size();
    for (size_t i = 0; i < arguments.size(); i++)
        ZVAL_COPY_DEREF(&details_->arguments()[i], const_cast<zval*>(&arguments[i]));
}

void CallCoroutine::release_callable_and_arguments() {
    argument_.reset();
    if (zend_object* closure = std::exchange(closure_, nullptr)) OBJ_RELEASE(closure);
    Details* details = std::exchange(details_, nullptr);
    if (!details) return;
    for (zval& argument : details->arguments()) zval_ptr_dtor(&argument);
    if (details->named) zend_array_release(details->named);
    zend_fcc_dtor(&details->callable);
    efree(details);
}

void CallCoroutine::trace(Tracer& tracer) {
    Coroutine::trace(tracer);
    if (closure_) zend_get_gc_buffer_add_obj(tracer.buffer, closure_);
    tracer(argument_);
    if (!details_) return;
    zend_get_gc_buffer_add_fcc(tracer.buffer, &details_->callable);
    for (zval& argument : details_->arguments()) zend_get_gc_buffer_add_zval(tracer.buffer, &argument);
}

namespace {

// Whether entering the function takes nothing but a frame with the arguments in it.
bool is_plain(const zend_function* function, uint32_t argument_count) {
    if (function->type != ZEND_USER_FUNCTION) return false;
    if (function->common.fn_flags & (ZEND_ACC_CALL_VIA_TRAMPOLINE | ZEND_ACC_DEPRECATED)) return false;
    for (uint32_t number = 1; number <= argument_count; number++) {
        if (ARG_SHOULD_BE_SENT_BY_REF(function, number)) return false;
    }
    return true;
}

}  // namespace

[[gnu::flatten]] void CallCoroutine::run() {
    const zend_fcall_info_cache callable = closure_ ? callable_of(closure_) : details_->callable;
    std::span<zval> arguments = details_ ? details_->arguments() : std::span(argument_.get(), argument_ ? 1 : 0);
    HashTable* named = details_ ? details_->named : nullptr;
    zend_function* function = callable.function_handler;
    if (named || !is_plain(function, arguments.size())) {
        zend_call_known_fcc(&callable, result_slot(), arguments.size(), arguments.data(), named);
        return;
    }

    // The frame takes over the callable and the arguments, so they die when the function is done with them.
    uint32_t kind = ZEND_CALL_TOP_FUNCTION | ZEND_CALL_DYNAMIC;
    bool has_this = callable.object && !(function->common.fn_flags & ZEND_ACC_STATIC);
    if (has_this) kind |= ZEND_CALL_HAS_THIS;
    if (function->common.fn_flags & ZEND_ACC_CLOSURE) {
        kind |= ZEND_CALL_CLOSURE | (function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE);
        if (!std::exchange(closure_, nullptr)) GC_ADDREF(ZEND_CLOSURE_OBJECT(function));
    } else if (has_this) {
        kind |= ZEND_CALL_RELEASE_THIS;
        GC_ADDREF(callable.object);
    }
    uint32_t size = zend_vm_calc_used_stack(arguments.size(), function);
    if (EG(vm_stack_page_size) != roomy_page_size) fit_first_page(size);
    zend_execute_data* frame = zend_vm_stack_push_call_frame_ex(
        size, kind, function, arguments.size(), has_this ? static_cast<void*>(callable.object) : callable.called_scope);
    if (details_) {
        std::copy(arguments.begin(), arguments.end(), ZEND_CALL_ARG(frame, 1));
        details_->count = 0;
        release_callable_and_arguments();
    } else if (argument_) {
        argument_.move_to(ZEND_CALL_ARG(frame, 1));
    }

    frames.base = frame;
    zend_init_func_execute_data(frame, &function->op_array, result_slot());
    ZEND_OBSERVER_FCALL_BEGIN(frame);
}

}  // namespace weft
