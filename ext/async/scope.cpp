// Async\Scope, and spawning into one.

#include "Zend/async/scheduler/scope_wait.h"
#include "ext/async/arguments.h"
#include "ext/async/scope_arginfo.h"

using namespace weft;

namespace {

zend_class_entry* provider_interface = nullptr;
zend_class_entry* strategy_interface = nullptr;

void register_scope(int /*module_number*/) {
    provider_interface = register_class_Async_ScopeProvider();
    strategy_interface = register_class_Async_SpawnStrategy(provider_interface);
    bind_class<Scope>(register_class_Async_Scope(provider_interface));
    register_functions(ext_functions);
}

const Component component(Layer::bindings, {.start_module = register_scope});

// Returns whether it went well.
bool tell_strategy(zend_object* provider, std::string_view method, Coroutine& coroutine, Scope& scope) {
    if (!instanceof_function(provider->ce, strategy_interface)) return true;
    zval first = coroutine.borrowed();
    zval second = scope.borrowed();
    zend_call_method(provider, nullptr, nullptr, method.data(), method.size(), nullptr, 2, &first, &second);
    return !EG(exception);
}

}  // namespace

ZEND_FUNCTION(Async_spawn_with) {
    if (ZEND_NUM_ARGS() < 2) return zend_wrong_parameters_count_error(2, UINT32_MAX);
    zval* provider = ZEND_CALL_ARG(execute_data, 1);
    if (Z_TYPE_P(provider) != IS_OBJECT || !instanceof_function(Z_OBJCE_P(provider), provider_interface)) {
        return zend_wrong_parameter_class_error(1, "Async\\ScopeProvider", provider);
    }
    Ref<Coroutine> coroutine = coroutine_from_arguments(execute_data, 2);
    if (!coroutine) return;
    Value provided;
    zend_call_method_with_0_params(Z_OBJ_P(provider), nullptr, nullptr, "providescope", provided.get());
    if (EG(exception)) return;
    Ref<Scope> scope = cast<Scope>(provided.get());
    if (!scope) scope = &current_scope();

    coroutine->id = ++scheduler().last_id;
    if (!scope->check_open() || !tell_strategy(Z_OBJ_P(provider), "beforecoroutineenqueue", *coroutine, *scope)) return;
    coroutine->launch(*scope, coroutine->high_priority);
    if (tell_strategy(Z_OBJ_P(provider), "aftercoroutineenqueue", *coroutine, *scope)) {
        give(return_value, std::move(coroutine));
    } else {
        coroutine->cancel({});
    }
}

ZEND_METHOD(Async_Scope, __construct) { ZEND_PARSE_PARAMETERS_NONE(); }

ZEND_METHOD(Async_Scope, inherit) {
    zval* parent = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|O!", &parent, class_of<Scope>) == FAILURE) return;
    give(return_value, Scope::child_of(parent ? *cast<Scope>(parent) : current_scope()));
}

ZEND_METHOD(Async_Scope, provideScope) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Scope, asNotSafely) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Scope>(execute_data).allows_zombies = false;
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Scope, allowZombies) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Scope>(execute_data).allows_zombies = true;
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Scope, spawn) {
    auto& scope = self<Scope>(execute_data);
    Ref<Coroutine> coroutine = coroutine_from_arguments(execute_data, 1);
    if (!coroutine || !scope.check_open()) return;
    coroutine->launch(scope);
    give(return_value, std::move(coroutine));
}

ZEND_METHOD(Async_Scope, cancel) {
    Value reason = cancellation_argument(execute_data);
    if (!EG(exception)) self<Scope>(execute_data).cancel(std::move(reason));
}

ZEND_METHOD(Async_Scope, awaitCompletion) {
    zval* cancellation = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &cancellation) == FAILURE) return;
    Completable* token = completable_argument(cancellation, 1);
    auto& scope = self<Scope>(execute_data);
    if (!token || !ScopeWait::needed(scope, ScopeWait::Until::finished)) return;
    wait_and_return(new ScopeWait(scope, ScopeWait::Until::finished), execute_data, return_value, {.token = token});
}

ZEND_METHOD(Async_Scope, awaitAfterCancellation) {
    zend_fcall_info call = empty_fcall_info;
    zend_fcall_info_cache handler = empty_fcall_info_cache;
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|f!z", &call, &handler, &cancellation) == FAILURE) return;
    auto& scope = self<Scope>(execute_data);
    if (!token_argument(cancellation, 2, token) || !ScopeWait::needed(scope, ScopeWait::Until::empty)) return;
    Wait* wait = new ScopeWait(scope, ScopeWait::Until::empty, call.size != 0 ? keep_callable(call, handler) : Value());
    wait_and_return(wait, execute_data, return_value, {.token = token});
}

ZEND_METHOD(Async_Scope, isFinished) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Scope>(execute_data).finished());
}

ZEND_METHOD(Async_Scope, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Scope>(execute_data).closed());
}

ZEND_METHOD(Async_Scope, isCancelled) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<Scope>(execute_data).cancelled());
}

ZEND_METHOD(Async_Scope, setExceptionHandler) {
    if (Value handler = callable_argument(execute_data)) self<Scope>(execute_data).exception_handler = handler;
}

ZEND_METHOD(Async_Scope, setChildScopeExceptionHandler) {
    if (Value handler = callable_argument(execute_data)) self<Scope>(execute_data).child_exception_handler = handler;
}

ZEND_METHOD(Async_Scope, finally) {
    if (Value handler = closure_argument(execute_data)) self<Scope>(execute_data).finally(std::move(handler));
}

ZEND_METHOD(Async_Scope, dispose) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Scope>(execute_data).cancel({});
}

ZEND_METHOD(Async_Scope, disposeSafely) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<Scope>(execute_data).dispose_safely();
}

ZEND_METHOD(Async_Scope, disposeAfterTimeout) {
    zend_long milliseconds = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &milliseconds) == FAILURE) return;
    if (milliseconds < 0) return zend_argument_value_error(1, "must be greater than or equal to 0");
    self<Scope>(execute_data).dispose_after(deadline_after(milliseconds, millisecond));
}

ZEND_METHOD(Async_Scope, getChildScopes) {
    ZEND_PARSE_PARAMETERS_NONE();
    Value list;
    array_init(list.get());
    for (Scope& child : self<Scope>(execute_data).children()) append(list, Value(child.php()));
    list.move_to(return_value);
}
