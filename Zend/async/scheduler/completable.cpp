#include "Zend/async/scheduler/completable.h"

namespace weft {

void Completable::settle(State state, Value outcome) {
    ZEND_ASSERT(state_ == State::pending);
    state_ = state;
    outcome.move_to(outcome_.get());
    while (Watcher* watcher = watchers_.pop()) watcher->notice(*this);
    on_settled();
}

Value cancellation_or(Value reason, const char* message) {
    return reason ? std::move(reason) : make_error(async_cancellation_class, "%s", message);
}

}  // namespace weft
