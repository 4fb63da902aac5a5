// Async\Coroutine, and the functions that make and list coroutines.

#include "Zend/async/scheduler/wait.h"
#include "Zend/async/sync/context.h"
#include "ext/async/arguments.h"
#include "ext/async/coroutine_arginfo.h"

extern "C" {
#include "Zend/zend_builtin_functions.h"
}

using namespace weft;

namespace {

using Phase = Coroutine::Phase;

constexpr const char* use_spawn = "Cannot directly construct Async\\Coroutine, use Async\\spawn() instead";

void register_coroutine(int /*module_number*/) {
    bind_class<Coroutine>(register_class_Async_Coroutine(completable_interface)).get_constructor =
        refuse_construction<use_spawn>;
    register_functions(ext_functions);
}

const Component component(Layer::bindings, {.start_module = register_coroutine});

bool is_suspended(const Coroutine& coroutine) {
    return coroutine.phase == Phase::queued || coroutine.phase == Phase::waiting;
}

zend_execute_data* suspended_frame(zend_execute_data* execute_data) {
    const auto& coroutine = self<Coroutine>(execute_data);
    return coroutine.started && is_suspended(coroutine) ? coroutine.frames.innermost : nullptr;
}

}  // namespace

[[gnu::flatten]] ZEND_FUNCTION(Async_spawn) {
    Scope& scope = current_scope();
    Ref<Coroutine> coroutine = coroutine_from_arguments(execute_data, 1);
    if (!coroutine || !scope.check_open()) return;
    coroutine->launch(scope);
    give(return_value, std::move(coroutine));
}

ZEND_FUNCTION(Async_protect) {
    Value closure = closure_argument(execute_data);
    if (!closure) return;
    Coroutine& coroutine = current_coroutine();
    coroutine.protection++;
    Value result = call(closure);
    coroutine.protection -= coroutine.protection != 0;
    // An exception of its own goes first, and the cancellation waits for the next wait.
    if (EG(exception)) return;
    if (Value cancellation = coroutine.take_cancellation()) return throw_error(std::move(cancellation));
    if (result) RETURN_COPY_DEREF(result.get());
}

ZEND_FUNCTION(Async_current_coroutine) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(current_coroutine().php());
}

ZEND_FUNCTION(Async_get_coroutines) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (!active_scheduler) RETURN_EMPTY_ARRAY();
    Value list;
    array_init(list.get());
    for (Coroutine* coroutine : scheduler().coroutines()) append(list, Value(coroutine->php()));
    list.move_to(return_value);
}

ZEND_FUNCTION(Async_graceful_shutdown) {
    Value reason = cancellation_argument(execute_data);
    if (!EG(exception)) scheduler().shut_down(std::move(reason));
}

ZEND_METHOD(Async_Coroutine, getId) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<Coroutine>(execute_data).id));
}

ZEND_METHOD(Async_Coroutine, asHiPriority) {
    ZEND_PARSE_PARAMETERS_NONE();
    scheduler().promote(self<Coroutine>(execute_data));
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Coroutine, getContext) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(Context::of(self<Coroutine>(execute_data)).php());
}

ZEND_METHOD(Async_Coroutine, getResult) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& coroutine = self<Coroutine>(execute_data);
    if (coroutine.settled() && !coroutine.failed()) coroutine.deliver(return_value);
}

ZEND_METHOD(Async_Coroutine, getException) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& coroutine = self<Coroutine>(execute_data);
    if (!coroutine.failed()) return;
    coroutine.observe();
    coroutine.outcome().copy_to(return_value);
}

ZEND_METHOD(Async_Coroutine, getTrace) {
    zend_long options = DEBUG_BACKTRACE_PROVIDE_OBJECT;
    zend_long limit = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|ll", &options, &limit) == FAILURE) return;
    zend_execute_data* frame = suspended_frame(execute_data);
    if (!frame) return;
    EG(current_execute_data) = frame;
    zend_fetch_debug_backtrace(return_value, 0, static_cast<int>(options), static_cast<int>(limit));
    EG(current_execute_data) = execute_data;
}

ZEND_METHOD(Async_Coroutine, getSpawnFileAndLine) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Coroutine>(execute_data).spawned_at.to_pair(return_value);
}

ZEND_METHOD(Async_Coroutine, getSpawnLocation) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_STR(self<Coroutine>(execute_data).spawned_at.text());
}

ZEND_METHOD(Async_Coroutine, getSuspendFileAndLine) {
    ZEND_PARSE_PARAMETERS_NONE();
    Location(suspended_frame(execute_data)).to_pair(return_value);
}

ZEND_METHOD(Async_Coroutine, getSuspendLocation) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_STR(Location(suspended_frame(execute_data)).text());
}

ZEND_METHOD(Async_Coroutine, isStarted) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Coroutine>(execute_data).started);
}

ZEND_METHOD(Async_Coroutine, isQueued) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Coroutine>(execute_data).phase == Phase::queued);
}

ZEND_METHOD(Async_Coroutine, isRunning) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Coroutine>(execute_data).phase == Phase::running);
}

ZEND_METHOD(Async_Coroutine, isSuspended) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(is_suspended(self<Coroutine>(execute_data)));
}

ZEND_METHOD(Async_Coroutine, isCancellationRequested) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& coroutine = self<Coroutine>(execute_data);
    RETURN_BOOL(coroutine.cancellation_requested() && !coroutine.settled());
}

ZEND_METHOD(Async_Coroutine, getAwaitingInfo) {
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    const auto& coroutine = self<Coroutine>(execute_data);
    if (coroutine.phase == Phase::waiting) add_next_index_string(return_value, coroutine.wait->describe().c_str());
}

ZEND_METHOD(Async_Coroutine, finally) {
    if (Value handler = closure_argument(execute_data)) self<Coroutine>(execute_data).finally(std::move(handler));
}

ZEND_METHOD(Async_Coroutine, cancel) { cancel_method(execute_data, return_value); }
ZEND_METHOD(Async_Coroutine, isCompleted) { is_completed_method(execute_data, return_value); }
ZEND_METHOD(Async_Coroutine, isCancelled) { is_cancelled_method(execute_data, return_value); }
