#include "ext/async/arguments.h"

#include "Zend/async/scheduler/mail.h"

namespace weft {

Value keep_callable(const zend_fcall_info& call, zend_fcall_info_cache& callable) {
    Value kept;
    if (Z_TYPE(call.function_name) == IS_OBJECT) {
        kept = Value(&call.function_name);
    } else {
        zend_call_method(nullptr, zend_ce_closure, nullptr, ZEND_STRL("fromcallable"), kept.get(), 1,
                         const_cast<zval*>(&call.function_name), nullptr);
    }
    zend_release_fcall_info_cache(&callable);
    return kept;
}

Value callable_argument(zend_execute_data* execute_data) {
    zend_fcall_info call;
    zend_fcall_info_cache callable;
    return zend_parse_parameters(ZEND_NUM_ARGS(), "f", &call, &callable) == SUCCESS ? keep_callable(call, callable)
                                                                                    : Value();
}

Ref<Coroutine> coroutine_from_any_arguments(zend_execute_data* execute_data, uint32_t number) {
    if (UNEXPECTED(ZEND_NUM_ARGS() < number)) {
        zend_wrong_parameters_count_error(number, UINT32_MAX);
        return {};
    }
    zval* task = ZEND_CALL_ARG(execute_data, number);
    std::span<const zval> arguments(task + 1, ZEND_NUM_ARGS() - number);
    HashTable* named =
        ZEND_CALL_INFO(execute_data) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS ? EX(extra_named_params) : nullptr;
    if (Z_TYPE_P(task) == IS_OBJECT && Z_OBJCE_P(task) == zend_ce_closure) {
        return create<CallCoroutine, Coroutine>(callable_of(Z_OBJ_P(task)), arguments, named);
    }
    zend_fcall_info_cache callable;
    char* error = nullptr;
    if (!zend_is_callable_ex(task, nullptr, 0, nullptr, &callable, &error)) {
        zend_wrong_callback_error(number, error);
        return {};
    }
    return create<CallCoroutine, Coroutine>(callable, arguments, named);
}

void cancel_method(zend_execute_data* execute_data, zval* /*return_value*/) {
    Value reason = cancellation_argument(execute_data);
    if (!EG(exception)) completable_of(ZEND_THIS)->cancel(std::move(reason));
}

void is_completed_method(zend_execute_data* execute_data, zval* return_value) {
    ZEND_PARSE_PARAMETERS_NONE();
    read_mail();
    RETURN_BOOL(self<Awaitable>(execute_data).completion()->settled());
}

void is_cancelled_method(zend_execute_data* execute_data, zval* return_value) {
    ZEND_PARSE_PARAMETERS_NONE();
    read_mail();
    RETURN_BOOL(self<Awaitable>(execute_data).completion()->cancelled());
}

}  // namespace weft
