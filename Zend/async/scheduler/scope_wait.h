#pragma once

#include "Zend/async/scheduler/wait.h"

namespace weft {

// Waits for a scope's coroutines, and takes the exceptions that they leave unhandled meanwhile.
class ScopeWait final : public Wait, public Link {
public:
    enum class Until { finished, empty };

    // Without a handler, the first exception ends the wait.
    ScopeWait(Scope& scope, Until until, Value error_handler = {});

    // Throws and returns false if there is nothing to wait for, or the wait could never end.
    static bool needed(Scope& scope, Until until);

    std::string describe() override { return "the coroutines of a scope"; }
    void scope_changed();
    void take(const Value& error);

private:
    bool over() const;
    bool finish(zval* result) override;
    void abandon() override { unlink(); }

    Scope& scope_;
    Until until_;
    Value error_handler_;
    Value errors_;
};

}  // namespace weft
