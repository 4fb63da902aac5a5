#include "Zend/async/scheduler/displaced.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/hooks.h"

namespace weft {
namespace {

zend_object* previous_of(zend_object* error) {
    // The same slot in every root of Throwable.
    constexpr int slot = 6;
    zval* previous = OBJ_PROP_NUM(error, slot);
    ZVAL_DEREF(previous);
    return Z_TYPE_P(previous) == IS_OBJECT ? Z_OBJ_P(previous) : nullptr;
}

bool leads_to(zend_object* error, const zend_object* earlier) {
    // Reflection can make a chain into a ring.
    for (uint32_t left = EG(objects_store).top; error && error != earlier && left != 0; left--)
        error = previous_of(error);
    return error == earlier;
}

}  // namespace

Value undisplaced(Value error) {
    if (!error || !active_scheduler || !is_cancellation(error)) return error;
    Value& displaced = active_scheduler->current->displaced;
    return displaced && leads_to(error.object(), displaced.object()) ? std::move(displaced) : std::move(error);
}

}  // namespace weft

using namespace weft;

void weft_chaining(zend_object* exception, zend_object* previous) {
    if (std::exchange(adding_cause, false) || !active_scheduler) return;
    if (!instanceof_function(exception->ce, cancellation_class) ||
        instanceof_function(previous->ce, cancellation_class))
        return;
    // Dropping the one before could run destructors, in the midst of a throw.
    drop_later(std::exchange(active_scheduler->current->displaced, Value(previous)));
}
