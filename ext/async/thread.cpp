// Async\Thread and spawn_thread().

#include "Zend/async/thread/thread.h"

#include "Zend/async/scheduler/mail.h"
#include "Zend/async/thread/remote_state.h"
#include "ext/async/arguments.h"
#include "ext/async/thread_arginfo.h"

using namespace weft;

namespace {

constexpr const char* not_constructible = "Cannot construct Async\\Thread: call spawn_thread()";

void register_thread(int /*module_number*/) {
    register_functions(ext_functions);
    remote_exception_class = register_class_Async_RemoteException(async_exception_class);
    bind_class<Thread>(register_class_Async_Thread(completable_interface)).get_constructor =
        refuse_construction<not_constructible>;
    // Its class is registered by a binding whose file name sorts before this one's.
    make_future_states_transferable();
}

const Component component(Layer::bindings, {.start_module = register_thread});

void return_remote_property(zend_execute_data* execute_data, zval* return_value, std::string_view name) {
    ZEND_PARSE_PARAMETERS_NONE();
    zval scratch;
    RETURN_COPY_DEREF(
        zend_read_property(remote_exception_class, Z_OBJ_P(ZEND_THIS), name.data(), name.size(), false, &scratch));
}

}  // namespace

ZEND_FUNCTION(Async_spawn_thread) {
    zval* task = nullptr;
    bool inherit = true;
    zval* bootloader = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O|bO!", &task, zend_ce_closure, &inherit, &bootloader,
                              zend_ce_closure) == FAILURE) {
        return;
    }
    if (Ref<Thread> thread = Thread::spawn(task, inherit, bootloader)) give(return_value, std::move(thread));
}

ZEND_FUNCTION(Async_available_parallelism) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(available_parallelism());
}

ZEND_METHOD(Async_RemoteException, getRemoteException) {
    return_remote_property(execute_data, return_value, "remoteException");
}

ZEND_METHOD(Async_RemoteException, getRemoteClass) {
    return_remote_property(execute_data, return_value, "remoteClass");
}

ZEND_METHOD(Async_Thread, __construct) {}

ZEND_METHOD(Async_Thread, isRunning) {
    ZEND_PARSE_PARAMETERS_NONE();
    read_mail();
    RETURN_BOOL(!self<Thread>(execute_data).settled());
}

ZEND_METHOD(Async_Thread, isCompleted) { is_completed_method(execute_data, return_value); }
ZEND_METHOD(Async_Thread, isCancelled) { is_cancelled_method(execute_data, return_value); }
ZEND_METHOD(Async_Thread, cancel) { cancel_method(execute_data, return_value); }

ZEND_METHOD(Async_Thread, getResult) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& thread = self<Thread>(execute_data);
    read_mail();
    if (!thread.settled()) return;
    const Value& outcome = thread.outcome();
    if (!thread.failed()) outcome.copy_to(return_value);
}

ZEND_METHOD(Async_Thread, getException) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& thread = self<Thread>(execute_data);
    read_mail();
    if (!thread.settled() || thread.cancelled() || !thread.failed()) return;
    thread.observe();
    thread.outcome().copy_to(return_value);
}

ZEND_METHOD(Async_Thread, finally) {
    zval* callback = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &callback) == FAILURE) return;
    if (!zend_is_callable(callback, 0, nullptr)) {
        zend_throw_exception(async_exception_class, "Argument #1 ($callback) must be callable", 0);
        return;
    }
    self<Thread>(execute_data).finally(Value(callback));
}
