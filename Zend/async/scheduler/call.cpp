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
    if (argument_count <= 1) return argument_count == 0 || !QUICK_ARG_SHOULD_BE_SENT_BY_REF(function, 1);
    for (uint32_t number = 1; number <= argument_count; number++) {
        if (ARG_SHOULD_BE_SENT_BY_REF(function, number)) return false;
    }
    return true;
}

// The frame is to own the closure or the object, and the arguments, so they die when the function is done with them.
zend_execute_data* push_frame(zend_function* function, zend_object* object, zend_class_entry* called_scope,
                              uint32_t argument_count) {
    const uint32_t flags = function->common.fn_flags;
    uint32_t kind = ZEND_CALL_TOP_FUNCTION | ZEND_CALL_DYNAMIC | (flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE));
    static_assert(ZEND_ACC_CLOSURE == ZEND_CALL_CLOSURE && ZEND_ACC_FAKE_CLOSURE == ZEND_CALL_FAKE_CLOSURE);
    void* object_or_scope = called_scope;
    if (object && !(flags & ZEND_ACC_STATIC)) {
        kind |= ZEND_CALL_HAS_THIS | (flags & ZEND_ACC_CLOSURE ? 0 : ZEND_CALL_RELEASE_THIS);
        object_or_scope = object;
    }
    const uint32_t size = zend_vm_calc_used_stack(argument_count, function);
    if (UNEXPECTED(EG(vm_stack_page_size) != roomy_page_size)) fit_first_page(size);
    return zend_vm_stack_push_call_frame_ex(size, kind, function, argument_count, object_or_scope);
}

void enter(zend_execute_data* frame, zval* result) {
    zend_init_func_execute_data(frame, &frame->func->op_array, result);
    ZEND_OBSERVER_FCALL_BEGIN(frame);
}

}  // namespace

[[gnu::flatten]] void CallCoroutine::run() {
    if (UNEXPECTED(!closure_)) return run_with_details();
    zend_function* function = nullptr;
    zend_class_entry* called_scope = nullptr;
    zend_object* object = nullptr;
    closure_->handlers->get_closure(closure_, &called_scope, &function, &object, false);
    const uint32_t count = argument_ ? 1 : 0;
    if (UNEXPECTED(!is_plain(function, count))) {
        return zend_call_known_function(function, object, called_scope, result_slot(), count, argument_.get(), nullptr);
    }
    frames.base = push_frame(function, object, called_scope, count);
    closure_ = nullptr;
    if (count != 0) argument_.move_to(ZEND_CALL_ARG(frames.base, 1));
    enter(frames.base, result_slot());
}

[[gnu::noinline]] void CallCoroutine::run_with_details() {
    const zend_fcall_info_cache& callable = details_->callable;
    const std::span<zval> arguments = details_->arguments();
    zend_function* function = callable.function_handler;
    if (details_->named || !is_plain(function, arguments.size())) {
        return zend_call_known_fcc(&callable, result_slot(), arguments.size(), arguments.data(), details_->named);
    }
    zend_execute_data* frame = push_frame(function, callable.object, callable.called_scope, arguments.size());
    if (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) GC_ADDREF(ZEND_CLOSURE_OBJECT(function));
    if (ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS) GC_ADDREF(callable.object);
    std::copy(arguments.begin(), arguments.end(), ZEND_CALL_ARG(frame, 1));
    details_->count = 0;
    release_callable_and_arguments();
    frames.base = frame;
    enter(frame, result_slot());
}

}  // namespace weft
