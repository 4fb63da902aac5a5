// Async\ThreadChannel.

#include "Zend/async/thread/thread_channel.h"

#include "ext/async/arguments.h"
#include "ext/async/receiving_iterator.h"
#include "ext/async/thread_channel_arginfo.h"

using namespace weft;

namespace {

void receive_next(zend_object* channel, zval* value) {
    if (Wait* wait = unwrap<ThreadChannel>(channel)->receive(value, true)) wait_here(wait, value);
}

void register_thread_channel(int /*module_number*/) {
    thread_channel_exception_class = register_class_Async_ThreadChannelException(async_exception_class);
    bind_class<ThreadChannel>(
        register_class_Async_ThreadChannel(awaitable_interface, zend_ce_aggregate, zend_ce_countable));
    class_of<ThreadChannel>->get_iterator = receiving_iterator<receive_next>;
    Proxy::share_between_threads<ThreadChannel>();
}

const Component component(Layer::bindings, {.start_module = register_thread_channel});

ThreadChannel::Queue& queue_of(zend_execute_data* execute_data) { return self<ThreadChannel>(execute_data).queue(); }

}  // namespace

ZEND_METHOD(Async_ThreadChannel, __construct) {
    zend_long capacity = 16;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l", &capacity) == FAILURE) return;
    if (capacity < 1 || capacity > INT32_MAX)
        return zend_argument_value_error(1, "must be between 1 and %d", INT32_MAX);
    auto& channel = self<ThreadChannel>(execute_data);
    if (channel.check_unbound() && check_request_open()) channel.open(capacity);
}

ZEND_METHOD(Async_ThreadChannel, send) {
    zval* value = nullptr;
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 2)
    Z_PARAM_ZVAL(value)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    if (!token_argument(cancellation, 2, token)) return;
    if (Wait* wait = self<ThreadChannel>(execute_data).send(value)) {
        wait_and_return(wait, execute_data, return_value, {.token = token});
    }
}

ZEND_METHOD(Async_ThreadChannel, recv) {
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 1)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    if (!token_argument(cancellation, 1, token)) return;
    if (Wait* wait = self<ThreadChannel>(execute_data).receive(return_value)) {
        wait_and_return(wait, execute_data, return_value, {.token = token});
    }
}

ZEND_METHOD(Async_ThreadChannel, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    queue_of(execute_data).close();
}

ZEND_METHOD(Async_ThreadChannel, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(queue_of(execute_data).closed());
}

ZEND_METHOD(Async_ThreadChannel, capacity) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(queue_of(execute_data).capacity()));
}

ZEND_METHOD(Async_ThreadChannel, count) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(queue_of(execute_data).places_taken()));
}

ZEND_METHOD(Async_ThreadChannel, isEmpty) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(queue_of(execute_data).size() == 0);
}

ZEND_METHOD(Async_ThreadChannel, isFull) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(queue_of(execute_data).places_taken() == queue_of(execute_data).capacity());
}

ZEND_METHOD(Async_ThreadChannel, getIterator) {
    ZEND_PARSE_PARAMETERS_NONE();
    zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
