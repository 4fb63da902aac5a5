// Async\TaskGroup, Async\TaskSet, whose methods are aliases of the former's, and iterate().

#include "Zend/async/sync/task_group.h"

#include "Zend/async/sync/iterate.h"
#include "ext/async/arguments.h"
#include "ext/async/receiving_iterator.h"
#include "ext/async/task_group_arginfo.h"

using namespace weft;

namespace {

using Goal = TaskGroup::Goal;

zend_class_entry* task_set_class = nullptr;
constexpr const char* noun = "tasks";

void read_outcome(zend_object* group, Reception& reception) {
    auto* cursor = static_cast<TaskGroup::Member*>(reception.cursor);
    unwrap<TaskGroup>(group)->read(cursor, reception.key, reception.value);
    reception.cursor = cursor;
}

zend_object* create_set(zend_class_entry* type) {
    zend_object* set = create<TaskGroup>(true).leak()->php();
    set->ce = type;
    return set;
}

void register_task_group(int /*module_number*/) {
    bind_class<TaskGroup>(register_class_Async_TaskGroup(awaitable_interface, zend_ce_countable, zend_ce_aggregate));
    task_set_class = register_class_Async_TaskSet(awaitable_interface, zend_ce_countable, zend_ce_aggregate);
    task_set_class->default_object_handlers = class_of<TaskGroup>->default_object_handlers;
    task_set_class->create_object = create_set;
    class_of<TaskGroup>->get_iterator = task_set_class->get_iterator = reading_iterator<read_outcome, noun>;
    register_functions(ext_functions);
}

const Component component(Layer::bindings, {.start_module = register_task_group});

// Adds the task that is argument `number`. Returns the wait that will, if the queue is full.
Wait* add_task(zend_execute_data* execute_data, uint32_t number, Value key) {
    auto& group = self<TaskGroup>(execute_data);
    const zval* task = ZEND_NUM_ARGS() >= number ? ZEND_CALL_ARG(execute_data, number) : &EG(uninitialized_zval);
    if (Z_TYPE_P(task) != IS_OBJECT || !instanceof_function(Z_OBJCE_P(task), completable_interface)) {
        Ref<Coroutine> coroutine = coroutine_from_arguments(execute_data, number);
        return coroutine ? group.spawn(std::move(key), std::move(coroutine)) : nullptr;
    }
    if (ZEND_NUM_ARGS() > number || (ZEND_CALL_INFO(execute_data) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS)) {
        zend_argument_value_error(number, "is running already, so it takes no arguments");
    } else if (Completable* running = completable_argument(task, number)) {
        group.adopt(key, *running);
    }
    return nullptr;
}

// Numeric strings become integers, as in an array. Undefined if it threw.
Value key_argument(zend_execute_data* execute_data) {
    zend_string* name = nullptr;
    zend_long number = 0;
    zval* given = ZEND_CALL_ARG(execute_data, 1);
    Value key;
    if (ZEND_NUM_ARGS() < 2) {
        zend_wrong_parameters_count_error(2, UINT32_MAX);
    } else if (!zend_parse_arg_str_or_long(given, &name, &number, nullptr, false, 1)) {
        zend_wrong_parameter_type_error(1, Z_EXPECTED_STRING_OR_LONG, given);
    } else if (zend_ulong index = number; !name || ZEND_HANDLE_NUMERIC(name, index)) {
        ZVAL_LONG(key.get(), static_cast<zend_long>(index));
    } else {
        ZVAL_STR_COPY(key.get(), name);
    }
    return key;
}

void return_first(zend_execute_data* execute_data, zval* return_value, Goal goal) {
    ZEND_PARSE_PARAMETERS_NONE();
    auto& group = self<TaskGroup>(execute_data);
    if (group.count() != 0) return give(return_value, group.join(goal));
    const char* method = ZSTR_VAL(EX(func)->common.function_name);
    if (goal == Goal::first && group.php()->ce != task_set_class) {
        zend_throw_exception(async_exception_class, "Cannot race on an empty TaskGroup", 0);
    } else {
        zend_throw_exception_ex(async_exception_class, 0, "Cannot call %s() on an empty %s", method, group.name());
    }
}

}  // namespace

ZEND_METHOD(Async_TaskGroup, __construct) {
    zend_long limits[2]{};
    bool is_null[2] = {true, true};
    zval* scope = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 3)
    Z_PARAM_OPTIONAL
    Z_PARAM_LONG_OR_NULL(limits[0], is_null[0])
    Z_PARAM_LONG_OR_NULL(limits[1], is_null[1])
    Z_PARAM_OBJECT_OF_CLASS_OR_NULL(scope, class_of<Scope>)
    ZEND_PARSE_PARAMETERS_END();
    for (uint32_t i = 0; i < std::size(limits); i++) {
        if (!std::in_range<uint32_t>(limits[i])) {
            return zend_argument_value_error(i + 1, "must be between 0 and %u", UINT32_MAX);
        }
    }
    const TaskGroup::Options options{.concurrency = static_cast<uint32_t>(limits[0]),
                                     .queue_limit = is_null[1] ? 2 * limits[0] : limits[1],
                                     .parent = scope ? cast<Scope>(scope) : nullptr};
    if (!self<TaskGroup>(execute_data).open(options)) zend_throw_error(nullptr, "Cannot call constructor twice");
}

ZEND_METHOD(Async_TaskGroup, spawn) {
    Wait* wait = add_task(execute_data, 1, {});
    if (wait) wait_and_return(wait, execute_data, return_value);
}

ZEND_METHOD(Async_TaskGroup, spawnWithKey) {
    Wait* wait = nullptr;
    if (Value key = key_argument(execute_data)) wait = add_task(execute_data, 2, std::move(key));
    if (wait) wait_and_return(wait, execute_data, return_value);
}

ZEND_METHOD(Async_TaskGroup, all) {
    bool ignore_errors = false;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|b", &ignore_errors) == FAILURE) return;
    give(return_value, self<TaskGroup>(execute_data).join(ignore_errors ? Goal::all_ignoring_errors : Goal::all));
}

ZEND_METHOD(Async_TaskGroup, race) { return_first(execute_data, return_value, Goal::first); }
ZEND_METHOD(Async_TaskGroup, any) { return_first(execute_data, return_value, Goal::first_result); }

ZEND_METHOD(Async_TaskGroup, getResults) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<TaskGroup>(execute_data).results().move_to(return_value);
}

ZEND_METHOD(Async_TaskGroup, getErrors) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<TaskGroup>(execute_data).errors().move_to(return_value);
}

ZEND_METHOD(Async_TaskGroup, suppressErrors) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<TaskGroup>(execute_data).excuse_errors();
}

ZEND_METHOD(Async_TaskGroup, cancel) {
    Value reason = cancellation_argument(execute_data);
    if (!EG(exception)) self<TaskGroup>(execute_data).cancel(std::move(reason));
}

ZEND_METHOD(Async_TaskGroup, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<TaskGroup>(execute_data).close();
}

ZEND_METHOD(Async_TaskGroup, dispose) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<TaskGroup>(execute_data).cancel({});
}

ZEND_METHOD(Async_TaskGroup, isFinished) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<TaskGroup>(execute_data).finished());
}

ZEND_METHOD(Async_TaskGroup, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<TaskGroup>(execute_data).closed());
}

ZEND_METHOD(Async_TaskGroup, count) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(self<TaskGroup>(execute_data).count()));
}

ZEND_METHOD(Async_TaskGroup, awaitCompletion) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (Wait* wait = self<TaskGroup>(execute_data).await_completion())
        wait_and_return(wait, execute_data, return_value);
}

ZEND_METHOD(Async_TaskGroup, finally) {
    if (Value handler = closure_argument(execute_data)) self<TaskGroup>(execute_data).finally(std::move(handler));
}

ZEND_METHOD(Async_TaskGroup, getIterator) {
    ZEND_PARSE_PARAMETERS_NONE();
    zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}

ZEND_FUNCTION(Async_iterate) {
    zval* items = nullptr;
    zend_fcall_info call;
    zend_fcall_info_cache callable;
    zend_long concurrency = 0;
    bool cancel_pending = true;
    ZEND_PARSE_PARAMETERS_START(2, 4)
    Z_PARAM_ITERABLE(items)
    Z_PARAM_FUNC(call, callable)
    Z_PARAM_OPTIONAL
    Z_PARAM_LONG(concurrency)
    Z_PARAM_BOOL(cancel_pending)
    ZEND_PARSE_PARAMETERS_END();
    if (concurrency < 0) return zend_argument_value_error(3, "must be greater than or equal to 0");
    if (Value callback = keep_callable(call, callable)) {
        iterate(items, std::move(callback), {static_cast<size_t>(concurrency), cancel_pending});
    }
}
