#include "Zend/async/scheduler/scope_wait.h"

namespace weft {

ScopeWait::ScopeWait(Scope& scope, Until until, Value error_handler)
    : scope_(scope), until_(until), error_handler_(std::move(error_handler)) {
    scope.waiters_.push_back(*this);
}

bool ScopeWait::needed(Scope& scope, Until until) {
    if (scope.contains(current_coroutine())) {
        zend_throw_exception(
            async_exception_class,
            "Cannot await completion of scope from a coroutine that belongs to the same scope or its children", 0);
        return false;
    }
    if (until == Until::empty) {
        if (!scope.cancelled_) zend_throw_exception(async_exception_class, "The scope has not been cancelled", 0);
        return scope.cancelled_ && scope.occupied_ != 0;
    }
    if (Ref<Coroutine> failed = std::move(scope.first_failure_); failed && !failed->observed()) {
        failed->deliver(nullptr);
        return false;
    }
    if (scope.finished()) return false;
    if (scope.cancelled_) zend_throw_exception(async_cancellation_class, "The scope has been cancelled", 0);
    return !scope.cancelled_;
}

bool ScopeWait::over() const { return until_ == Until::finished ? scope_.finished() : scope_.occupied_ == 0; }

void ScopeWait::scope_changed() {
    if (over()) offer();
}

void ScopeWait::take(const Value& error) {
    append(errors_, error);
    commit();
}

bool ScopeWait::finish(zval* /*result*/) {
    while (Value errors = std::move(errors_)) {
        if (!error_handler_) {
            unlink();
            // The first is what failed. Any others came from the cancellation that it caused.
            Value first(items_of(errors).data());
            for (zval& later : items_of(errors).subspan(1)) add_cause(first, Value(&later));
            throw_error(std::move(first));
            return true;
        }
        for (zval& error : items_of(errors)) {
            if (EG(exception)) {
                add_cause(Value(EG(exception)), Value(&error));
            } else {
                call(error_handler_, {error, scope_.borrowed()});
            }
        }
    }
    if (!EG(exception) && !over()) return false;
    unlink();
    if (!EG(exception) && until_ == Until::finished && scope_.cancelled_) {
        zend_throw_exception(async_cancellation_class, "The scope has been cancelled", 0);
    }
    return true;
}

}  // namespace weft
