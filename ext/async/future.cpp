// Async\Future and Async\FutureState.

#include "Zend/async/sync/future.h"

#include "Zend/async/scheduler/mail.h"
#include "Zend/async/sync/await.h"
#include "ext/async/arguments.h"
#include "ext/async/future_arginfo.h"

using namespace weft;

namespace {

void register_future(int /*module_number*/) {
    bind_class<FutureState>(register_class_Async_FutureState());
    bind_class<Future>(register_class_Async_Future(completable_interface));
}

const Component component(Layer::bindings, {.start_module = register_future});

// For methods of either class.
Promise& promise_of(zend_execute_data* execute_data) {
    Future* future = cast<Future>(ZEND_THIS);
    return future ? future->promise() : self<FutureState>(execute_data);
}

void return_settled(zval* return_value, bool failed, Value outcome) {
    Ref<Future> future = create<Future>();
    future->completed_at.set(EG(current_execute_data));
    failed ? future->fail(std::move(outcome)) : future->succeed(std::move(outcome));
    give(return_value, std::move(future));
}

void return_continuation(zend_execute_data* execute_data, zval* return_value, Promise::Step step) {
    if (Value callback = callable_argument(execute_data)) {
        give(return_value, promise_of(execute_data).then(step, std::move(callback)));
    }
}

}  // namespace

ZEND_METHOD(Async_FutureState, __construct) { ZEND_PARSE_PARAMETERS_NONE(); }

ZEND_METHOD(Async_FutureState, complete) {
    zval* result = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_ZVAL(result)
    ZEND_PARSE_PARAMETERS_END();
    self<FutureState>(execute_data).write(false, Value(result));
}

ZEND_METHOD(Async_FutureState, error) {
    zval* error = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &error, zend_ce_throwable) == FAILURE) return;
    self<FutureState>(execute_data).write(true, Value(error));
}

ZEND_METHOD(Async_FutureState, isCompleted) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& state = self<FutureState>(execute_data);
    read_mail();
    RETURN_BOOL(state.remote ? state.remote->completed(state) : state.settled());
}

ZEND_METHOD(Async_FutureState, ignore) {
    ZEND_PARSE_PARAMETERS_NONE();
    promise_of(execute_data).ignored = true;
}

ZEND_METHOD(Async_Future, __construct) {
    zval* state = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJECT_OF_CLASS(state, class_of<FutureState>)
    ZEND_PARSE_PARAMETERS_END();
    auto& future = self<Future>(execute_data);
    if (future.state || future.used() || future.settled())
        return zend_throw_error(nullptr, "Cannot call constructor twice");
    future.state = cast<FutureState>(state);
    cast<FutureState>(state)->has_future = true;
}

ZEND_METHOD(Async_Future, completed) {
    zval* value = &EG(uninitialized_zval);
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|z", &value) == SUCCESS)
        return_settled(return_value, false, Value(value));
}

ZEND_METHOD(Async_Future, failed) {
    zval* error = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &error, zend_ce_throwable) == FAILURE) return;
    return_settled(return_value, true, Value(error));
}

ZEND_METHOD(Async_Future, ignore) {
    ZEND_PARSE_PARAMETERS_NONE();
    promise_of(execute_data).ignored = true;
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Future, await) {
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 1)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    if (token_argument(cancellation, 1, token))
        await_and_return(*completable_of(ZEND_THIS), token, execute_data, return_value);
}

ZEND_METHOD(Async_Future, map) { return_continuation(execute_data, return_value, Promise::Step::map); }
ZEND_METHOD(Async_Future, catch) { return_continuation(execute_data, return_value, Promise::Step::recover); }
ZEND_METHOD(Async_Future, finally) { return_continuation(execute_data, return_value, Promise::Step::finally); }
ZEND_METHOD(Async_Future, cancel) { cancel_method(execute_data, return_value); }
ZEND_METHOD(Async_Future, isCompleted) { is_completed_method(execute_data, return_value); }
ZEND_METHOD(Async_Future, isCancelled) { is_cancelled_method(execute_data, return_value); }

ZEND_METHOD(Async_Future, getAwaitingInfo) {
    ZEND_PARSE_PARAMETERS_NONE();
    Promise& promise = promise_of(execute_data);
    array_init(return_value);
    add_next_index_string(return_value,
                          (promise.describe() + (promise.settled() ? ", completed" : ", pending")).c_str());
}

ZEND_METHOD(Async_Future, getCreatedFileAndLine) {
    ZEND_PARSE_PARAMETERS_NONE();
    promise_of(execute_data).created_at.to_pair(return_value);
}

ZEND_METHOD(Async_Future, getCreatedLocation) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_STR(promise_of(execute_data).created_at.text());
}

ZEND_METHOD(Async_Future, getCompletedFileAndLine) {
    ZEND_PARSE_PARAMETERS_NONE();
    promise_of(execute_data).completed_at.to_pair(return_value);
}

ZEND_METHOD(Async_Future, getCompletedLocation) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_STR(promise_of(execute_data).completed_at.text());
}
