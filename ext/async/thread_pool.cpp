// Async\ThreadPool and the iterator of its stream().

#include "Zend/async/thread/map.h"
#include "Zend/async/thread/stream.h"
#include "ext/async/arguments.h"
#include "ext/async/thread_pool_arginfo.h"

using namespace weft;

namespace {

constexpr const char* not_constructible = "Cannot construct Async\\ThreadPoolStream: call ThreadPool::stream()";
constexpr zend_long default_queue_per_worker = 4;

void register_thread_pool(int /*module_number*/) {
    thread_pool_exception_class = register_class_Async_ThreadPoolException(zend_ce_exception);
    bind_class<ThreadPool>(register_class_Async_ThreadPool());
    Proxy::share_between_threads<ThreadPool>();
    bind_class<ResultStream>(register_class_Async_ThreadPoolStream(zend_ce_iterator)).get_constructor =
        refuse_construction<not_constructible>;
    // PHP code never sees a batch, so any class with our handlers will do.
    class_of<Batch> = class_of<ThreadPool>;
}

const Component component(Layer::bindings, {.start_module = register_thread_pool});

Pool& pool_of(zend_execute_data* execute_data) { return self<ThreadPool>(execute_data).pool(); }

// Resolved in the caller's scope, so that its private methods can be tasks. Undefined if it threw.
Value closure_of(const zend_fcall_info& call) {
    if (Z_TYPE(call.function_name) == IS_OBJECT && Z_OBJCE(call.function_name) == zend_ce_closure) {
        return Value(&call.function_name);
    }
    Value closure;
    zend_call_method_with_1_params(nullptr, zend_ce_closure, nullptr, "fromcallable", closure.get(),
                                   const_cast<zval*>(&call.function_name));
    return closure;
}

ResultStream* started_stream(zend_execute_data* execute_data) {
    if (zend_parse_parameters_none() == FAILURE) return nullptr;
    auto& stream = self<ResultStream>(execute_data);
    stream.start();
    return EG(exception) ? nullptr : &stream;
}

}  // namespace

ZEND_METHOD(Async_ThreadPool, __construct) {
    zend_long workers = 0;
    zend_long queue_size = 0;
    zval* bootloader = nullptr;
    bool coroutine = false;
    zend_long concurrency = 0;
    zend_long max_tasks = 0;
    zend_long max_memory = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|llO!blll", &workers, &queue_size, &bootloader, zend_ce_closure,
                              &coroutine, &concurrency, &max_tasks, &max_memory) == FAILURE) {
        return;
    }
    auto within = [](uint32_t number, zend_long value, zend_long most) {
        if (value < 0 || value > most) zend_argument_value_error(number, "must be between 0 and " ZEND_LONG_FMT, most);
        return !EG(exception);
    };
    auto& pool = self<ThreadPool>(execute_data);
    if (!within(1, workers, most_workers) || !within(2, queue_size, INT32_MAX) || !within(5, concurrency, INT32_MAX) ||
        !within(6, max_tasks, ZEND_LONG_MAX) || !within(7, max_memory, ZEND_LONG_MAX) || !pool.check_unbound()) {
        return;
    }
    if (workers == 0) workers = std::min<zend_long>(available_parallelism(), most_workers);
    if (queue_size == 0) queue_size = workers * default_queue_per_worker;
    pool.open({.workers = static_cast<uint64_t>(workers),
               .queue_size = static_cast<uint64_t>(queue_size),
               .coroutine = coroutine,
               .concurrency = static_cast<uint64_t>(concurrency),
               .max_tasks = static_cast<uint64_t>(max_tasks),
               .max_memory = static_cast<uint64_t>(max_memory)},
              bootloader);
}

ZEND_METHOD(Async_ThreadPool, submit) {
    zend_fcall_info call;
    zend_fcall_info_cache callable;
    ZEND_PARSE_PARAMETERS_START(1, -1)
    Z_PARAM_FUNC(call, callable)
    Z_PARAM_VARIADIC_WITH_NAMED(call.params, call.param_count, call.named_params)
    ZEND_PARSE_PARAMETERS_END();
    Wait* wait = nullptr;
    if (Value closure = closure_of(call)) {
        wait = self<ThreadPool>(execute_data)
                   .submit(closure, {call.params, call.param_count}, call.named_params, return_value);
    }
    if (wait) wait_and_return(wait, execute_data, return_value);
}

ZEND_METHOD(Async_ThreadPool, map) {
    HashTable* items = nullptr;
    zend_fcall_info call;
    zend_fcall_info_cache callable;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "hf", &items, &call, &callable) == FAILURE) return;
    if (Value closure = closure_of(call)) map_in_pool(self<ThreadPool>(execute_data), items, closure, return_value);
}

ZEND_METHOD(Async_ThreadPool, stream) {
    zval* items = nullptr;
    zend_fcall_info call;
    zend_fcall_info_cache callable;
    bool ordered = true;
    ZEND_PARSE_PARAMETERS_START(2, 3)
    Z_PARAM_ITERABLE(items)
    Z_PARAM_FUNC(call, callable)
    Z_PARAM_OPTIONAL
    Z_PARAM_BOOL(ordered)
    ZEND_PARSE_PARAMETERS_END();
    Value closure = closure_of(call);
    if (!closure) return;
    Ref<ResultStream> stream = ResultStream::open(self<ThreadPool>(execute_data), items, closure, ordered);
    if (stream) give(return_value, std::move(stream));
}

ZEND_METHOD(Async_ThreadPool, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<ThreadPool>(execute_data).close();
}

ZEND_METHOD(Async_ThreadPool, cancel) {
    ZEND_PARSE_PARAMETERS_NONE();
    pool_of(execute_data).cancel();
}

ZEND_METHOD(Async_ThreadPool, reload) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<ThreadPool>(execute_data).reload();
}

ZEND_METHOD(Async_ThreadPool, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(pool_of(execute_data).state() != Pool::State::open);
}

ZEND_METHOD(Async_ThreadPool, getPendingCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(pool_of(execute_data).pending_count()));
}

ZEND_METHOD(Async_ThreadPool, getRunningCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(pool_of(execute_data).running_count()));
}

ZEND_METHOD(Async_ThreadPool, getCompletedCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(pool_of(execute_data).completed_count()));
}

ZEND_METHOD(Async_ThreadPool, getWorkerCount) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(pool_of(execute_data).worker_count()));
}

ZEND_METHOD(Async_ThreadPoolStream, __construct) {}

ZEND_METHOD(Async_ThreadPoolStream, rewind) { started_stream(execute_data); }

ZEND_METHOD(Async_ThreadPoolStream, valid) {
    if (ResultStream* stream = started_stream(execute_data)) RETURN_BOOL(static_cast<bool>(stream->current));
}

ZEND_METHOD(Async_ThreadPoolStream, current) {
    ResultStream* stream = started_stream(execute_data);
    if (stream && stream->current) stream->current.copy_to(return_value);
}

ZEND_METHOD(Async_ThreadPoolStream, key) {
    ResultStream* stream = started_stream(execute_data);
    if (stream && stream->key) stream->key.copy_to(return_value);
}

ZEND_METHOD(Async_ThreadPoolStream, next) {
    if (ResultStream* stream = started_stream(execute_data)) stream->advance();
}
