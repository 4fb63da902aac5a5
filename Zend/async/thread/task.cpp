#include "Zend/async/thread/task.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/thread/pool.h"

namespace weft {

Task::Task(Pool& pool) : pool_(&pool) {}

Task::~Task() = default;

void Task::cancel(const char* /*reason*/) {
    if (cancelled_.exchange(true)) return;
    if (const Worker* worker = worker_.load()) pool_->interrupt(worker);
}

bool call_and_pack(Message& packed, Value closure, std::span<zval> arguments, HashTable* named) {
    Value result;
    zend_fcall_info call{};
    call.size = sizeof(call);
    call.retval = result.get();
    call.params = arguments.data();
    call.param_count = arguments.size();
    call.named_params = named;
    zend_fcall_info_cache callable = callable_of(closure.object());
    zend_call_function(&call, &callable);
    if (Z_ISREF_P(result.get())) zend_unwrap_reference(result.get());
    if (!EG(exception)) packed = Message::pack(result.get(), {.name = "$result"});

    // Their destructors are part of the task.
    result.reset();
    closure.reset();
    for (zval& argument : arguments) zval_ptr_dtor(&argument);
    if (EG(exception)) packed.discard();
    return static_cast<bool>(packed);
}

}  // namespace weft
