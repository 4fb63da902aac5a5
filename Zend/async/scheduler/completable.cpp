#include "Zend/async/scheduler/completable.h"

namespace weft {

void Completable::settle(State state, Value outcome) {
    outcome.move_to(outcome_.get());
    announce(state);
}

Value cancellation_or(Value reason, const char* message) {
    return reason ? std::move(reason) : make_error(async_cancellation_class, "%s", message);
}

}  // namespace weft
