// The exception classes of the coroutine API.

#include "ext/async/binding.h"

extern "C" {
extern zend_class_entry* zend_ce_cancellation;

// Cancellation borrows these from Exception.
ZEND_METHOD(Exception, __clone);
ZEND_METHOD(Exception, __construct);
ZEND_METHOD(Exception, __toString);
ZEND_METHOD(Exception, __wakeup);
ZEND_METHOD(Exception, getCode);
ZEND_METHOD(Exception, getFile);
ZEND_METHOD(Exception, getLine);
ZEND_METHOD(Exception, getMessage);
ZEND_METHOD(Exception, getPrevious);
ZEND_METHOD(Exception, getTrace);
ZEND_METHOD(Exception, getTraceAsString);
}

#include "ext/async/exceptions_arginfo.h"

using namespace weft;

namespace {

zval* members_of(zend_object* composite) {
    return OBJ_PROP_NUM(composite, zend_ce_exception->default_properties_count);
}

void register_exceptions(int /*module_number*/) {
    cancellation_class = register_class_Cancellation(zend_ce_throwable);
    cancellation_class->create_object = zend_ce_exception->create_object;
    cancellation_class->default_object_handlers = zend_ce_exception->default_object_handlers;
    zend_ce_cancellation = cancellation_class;

    async_cancellation_class = register_class_Async_AsyncCancellation(cancellation_class);
    operation_canceled_class = register_class_Async_OperationCanceledException(async_cancellation_class);
    async_exception_class = register_class_Async_AsyncException(zend_ce_exception);
    register_class_Async_InputOutputException(zend_ce_exception);
    register_class_Async_DnsException(zend_ce_exception);
    register_class_Async_PollException(zend_ce_exception);
    timeout_exception_class = register_class_Async_TimeoutException(zend_ce_exception);
    deadlock_error_class = register_class_Async_DeadlockError(zend_ce_error);
    service_unavailable_class = register_class_Async_ServiceUnavailableException(async_exception_class);
    composite_exception_class = register_class_Async_CompositeException(zend_ce_exception);
}

const Component component(Layer::errors, {.start_module = register_exceptions});

}  // namespace

ZEND_METHOD(Async_CompositeException, addException) {
    zval* exception = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &exception, zend_ce_throwable) == FAILURE) return;
    zval* members = members_of(Z_OBJ_P(ZEND_THIS));
    ZVAL_DEREF(members);
    if (Z_TYPE_P(members) != IS_ARRAY) array_init(members);
    SEPARATE_ARRAY(members);
    Z_ADDREF_P(exception);
    add_next_index_zval(members, exception);
}

ZEND_METHOD(Async_CompositeException, getExceptions) {
    ZEND_PARSE_PARAMETERS_NONE();
    zval* members = members_of(Z_OBJ_P(ZEND_THIS));
    if (Z_ISUNDEF_P(members)) RETURN_EMPTY_ARRAY();
    RETURN_COPY_DEREF(members);
}
