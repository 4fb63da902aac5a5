// Waiting: await() and its family, delay(), suspend() and timeouts.

#include "Zend/async/sync/await.h"

#include "Zend/async/sync/gather.h"
#include "Zend/async/sync/sleep.h"
#include "Zend/async/sync/timeout.h"
#include "ext/async/arguments.h"
#include "ext/async/await_arginfo.h"

using namespace weft;

namespace {

void register_awaiting(int /*module_number*/) {
    awaitable_interface = register_class_Async_Awaitable();
    completable_interface = register_class_Async_Completable(awaitable_interface);
    bind_class<Timeout>(register_class_Async_Timeout(completable_interface));
    register_functions(ext_functions);
}

const Component component(Layer::interfaces, {.start_module = register_awaiting});

// The await_* functions take a prefix of the same arguments, after a count for some.
void gather_and_return(zend_execute_data* execute_data, zval* return_value, GatherRule rule, bool counted = false) {
    zend_long count = 0;
    zval* list = nullptr;
    zval* cancellation = nullptr;
    const char* spec = rule.single ? "lz|z" : rule.throws ? "lz|zb" : "lz|zbb";
    zend_result parsed = counted ? zend_parse_parameters(ZEND_NUM_ARGS(), spec, &count, &list, &cancellation,
                                                         &rule.in_list_order, &rule.fills_with_null)
                                 : zend_parse_parameters(ZEND_NUM_ARGS(), spec + 1, &list, &cancellation,
                                                         &rule.in_list_order, &rule.fills_with_null);
    Completable* token = nullptr;
    if (parsed == FAILURE || !token_argument(cancellation, counted ? 3 : 2, token)) return;
    if (count < 0) return zend_argument_value_error(1, "must be greater than or equal to 0");
    if (counted) rule.wanted = count;
    if (Wait* wait = gather(list, rule)) wait_and_return(wait, execute_data, return_value, {.token = token});
}

}  // namespace

ZEND_FUNCTION(Async_await) {
    zval* awaitable = nullptr;
    zval* cancellation = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 2)
    Z_PARAM_ZVAL(awaitable)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    Completable* target = completable_argument(awaitable, 1);
    Completable* token = nullptr;
    if (target && token_argument(cancellation, 2, token)) await_and_return(*target, token, execute_data, return_value);
}

ZEND_FUNCTION(Async_await_any_or_fail) {
    gather_and_return(execute_data, return_value, {.wanted = 1, .throws = true, .single = true});
}
ZEND_FUNCTION(Async_await_any) { ZEND_FN(Async_await_any_or_fail)(execute_data, return_value); }
ZEND_FUNCTION(Async_await_first_success) {
    gather_and_return(execute_data, return_value, {.wanted = 1, .single = true});
}
ZEND_FUNCTION(Async_await_all_or_fail) { gather_and_return(execute_data, return_value, {.throws = true}); }
ZEND_FUNCTION(Async_await_all) { gather_and_return(execute_data, return_value, {}); }
ZEND_FUNCTION(Async_await_any_of_or_fail) { gather_and_return(execute_data, return_value, {.throws = true}, true); }
ZEND_FUNCTION(Async_await_any_of) { gather_and_return(execute_data, return_value, {}, true); }

ZEND_FUNCTION(Async_suspend) {
    ZEND_PARSE_PARAMETERS_NONE();
    yield_and_return(execute_data);
}

ZEND_FUNCTION(Async_delay) {
    zend_long milliseconds = 0;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_LONG(milliseconds)
    ZEND_PARSE_PARAMETERS_END();
    if (milliseconds < 0) return zend_argument_value_error(1, "must be greater than or equal to 0");
    if (milliseconds == 0) return yield_and_return(execute_data);
    wait_and_return(new Sleep(deadline_after(milliseconds, millisecond)), execute_data, return_value);
}

ZEND_FUNCTION(Async_timeout) {
    zend_long milliseconds = 0;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_LONG(milliseconds)
    ZEND_PARSE_PARAMETERS_END();
    if (milliseconds <= 0) return zend_value_error("Timeout value must be greater than 0");
    give(return_value, create<Timeout>(milliseconds));
}

ZEND_METHOD(Async_Timeout, __construct) {}
ZEND_METHOD(Async_Timeout, cancel) { cancel_method(execute_data, return_value); }
ZEND_METHOD(Async_Timeout, isCompleted) { is_completed_method(execute_data, return_value); }
ZEND_METHOD(Async_Timeout, isCancelled) { is_cancelled_method(execute_data, return_value); }
