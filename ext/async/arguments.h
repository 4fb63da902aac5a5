#pragma once

// Reading the arguments that many functions of the API share.

#include "Zend/async/scheduler/call.h"
#include "ext/async/binding.h"

namespace weft {

// Throws and returns null unless it is a coroutine, future, thread or the like.
inline Completable* completable_argument(const zval* value, uint32_t number) {
    if (Coroutine* coroutine = cast<Coroutine>(value)) return coroutine;
    Completable* completable = completable_of(value);
    if (UNEXPECTED(!completable)) {
        zend_argument_type_error(number, "must be a built-in Async\\Completable, %s given",
                                 zend_zval_value_name(value));
    }
    return completable;
}

// An optional cancellation token. Throws and returns false for a bad one.
inline bool token_argument(const zval* value, uint32_t number, Completable*& token) {
    if (!value || Z_TYPE_P(value) == IS_NULL) return true;
    token = completable_argument(value, number);
    return token != nullptr;
}

// The whole argument list of a cancel() method. Undefined for none; look for an exception afterwards.
inline Value cancellation_argument(zend_execute_data* execute_data) {
    zval* reason = nullptr;
    zend_parse_parameters(ZEND_NUM_ARGS(), "|O!", &reason, async_cancellation_class);
    return reason ? Value(reason) : Value();
}

// The whole argument list of a method that takes one Closure, or one callable. Undefined if it threw.
inline Value closure_argument(zend_execute_data* execute_data) {
    zval* closure = nullptr;
    return zend_parse_parameters(ZEND_NUM_ARGS(), "O", &closure, zend_ce_closure) == SUCCESS ? Value(closure) : Value();
}

// A callable that stays callable outside the caller's class.
Value keep_callable(const zend_fcall_info& call, zend_fcall_info_cache& callable);
Value callable_argument(zend_execute_data* execute_data);

Ref<Coroutine> coroutine_from_any_arguments(zend_execute_data* execute_data, uint32_t number);

// Makes the coroutine for a call like spawn(), whose callable is argument `number` and is followed by its arguments.
// Throws and returns null for a bad callable.
[[gnu::always_inline]] inline Ref<Coroutine> coroutine_from_arguments(zend_execute_data* execute_data,
                                                                      uint32_t number) {
    const zval* task = ZEND_CALL_ARG(execute_data, number);
    // Wraps around if there is no callable.
    const uint32_t argument_count = ZEND_NUM_ARGS() - number;
    if (UNEXPECTED(argument_count > 1 || Z_TYPE_P(task) != IS_OBJECT || Z_OBJCE_P(task) != zend_ce_closure ||
                   (ZEND_CALL_INFO(execute_data) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS))) {
        return coroutine_from_any_arguments(execute_data, number);
    }
    return create<CallCoroutine, Coroutine>(Z_OBJ_P(task), argument_count == 0 ? nullptr : task + 1);
}

// The methods that every Completable has.
void cancel_method(zend_execute_data* execute_data, zval* return_value);
void is_completed_method(zend_execute_data* execute_data, zval* return_value);
void is_cancelled_method(zend_execute_data* execute_data, zval* return_value);

}  // namespace weft
