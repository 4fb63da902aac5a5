// Async\Channel.

#include "Zend/async/sync/channel.h"

#include "ext/async/arguments.h"
#include "ext/async/receiving_iterator.h"

extern "C" {
#include "Zend/zend_enum.h"
}

#include "ext/async/channel_arginfo.h"

using namespace weft;

namespace {

void receive_next(zend_object* channel, zval* value) {
    if (Wait* wait = unwrap<Channel>(channel)->receive(value, true)) wait_here(wait, value);
}

void register_channel(int /*module_number*/) {
    channel_close_reason_class = register_class_Async_ChannelCloseReason();
    channel_exception_class = register_class_Async_ChannelException(async_exception_class);
    bind_class<Channel>(register_class_Async_Channel(awaitable_interface, zend_ce_aggregate, zend_ce_countable));
    class_of<Channel>->get_iterator = receiving_iterator<receive_next>;
}

const Component component(Layer::bindings, {.start_module = register_channel});

}  // namespace

ZEND_METHOD(Async_Channel, __construct) {
    zend_long numbers[3]{};
    bool hard = false;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lllb", &numbers[0], &numbers[1], &numbers[2], &hard) == FAILURE)
        return;
    for (uint32_t i = 0; i < std::size(numbers); i++) {
        if (numbers[i] < 0) return zend_argument_value_error(i + 1, "must be greater than or equal to 0");
    }
    if (!self<Channel>(execute_data).open({static_cast<size_t>(numbers[0]), numbers[1], numbers[2], hard})) {
        zend_throw_error(nullptr, "Cannot call constructor twice");
    }
}

ZEND_METHOD(Async_Channel, send) {
    zval* value = nullptr;
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 2)
    Z_PARAM_ZVAL(value)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    if (!token_argument(cancellation, 2, token)) return;
    if (Wait* wait = self<Channel>(execute_data).send(value))
        wait_and_return(wait, execute_data, return_value, {.token = token});
}

ZEND_METHOD(Async_Channel, recv) {
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 1)
    Z_PARAM_OPTIONAL
    Z_PARAM_ZVAL(cancellation)
    ZEND_PARSE_PARAMETERS_END();
    if (!token_argument(cancellation, 1, token)) return;
    if (Wait* wait = self<Channel>(execute_data).receive(return_value)) {
        wait_and_return(wait, execute_data, return_value, {.token = token});
    }
}

ZEND_METHOD(Async_Channel, sendAsync) {
    zval* value = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_ZVAL(value)
    ZEND_PARSE_PARAMETERS_END();
    RETURN_BOOL(self<Channel>(execute_data).try_send(value));
}

ZEND_METHOD(Async_Channel, recvAsync) {
    ZEND_PARSE_PARAMETERS_NONE();
    give(return_value, self<Channel>(execute_data).receive_future());
}

ZEND_METHOD(Async_Channel, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Channel>(execute_data).close(Channel::Closed::explicitly);
}

ZEND_METHOD(Async_Channel, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Channel>(execute_data).closed());
}

ZEND_METHOD(Async_Channel, capacity) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<Channel>(execute_data).capacity()));
}

ZEND_METHOD(Async_Channel, count) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<Channel>(execute_data).count()));
}

ZEND_METHOD(Async_Channel, isEmpty) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Channel>(execute_data).count() == 0);
}

ZEND_METHOD(Async_Channel, isFull) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Channel>(execute_data).full());
}

ZEND_METHOD(Async_Channel, getIterator) {
    ZEND_PARSE_PARAMETERS_NONE();
    zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
