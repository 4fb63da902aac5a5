#pragma once

// The code of closures, in a form that any runtime of the same top-level request can run.

#include <cstdint>

#include "Zend/async/code/source.h"
#include "Zend/async/php.h"

namespace weft {

// The body of a `function () {}` or `fn () =>` expression: no scope, $this or captured values. Any thread may copy or
// drop one. First-class callables have no such body: send their names, and use names.h.
class ClosureCode {
public:
    ClosureCode() = default;

    // Empty if the code came from a compiler other than PHP's. Runs no PHP code.
    static ClosureCode of(const zend_function* closure);

    explicit operator bool() const { return static_cast<bool>(source_); }
    bool operator==(const ClosureCode& other) const {
        return source_.get() == other.source_.get() && key_ == other.key_;
    }

    // Makes a Closure whose static variables, captured ones included, are as the compiler left them: same order as the
    // sender's. Runs no PHP code, but may compile. False, with an exception, if that fails.
    bool instantiate(zval* result, zend_class_entry* scope, zend_class_entry* called_scope, zval* this_object) const;

private:
    Ref<Source> source_;
    FunctionKey key_ = 0;
};

// Whether running this closure might need its $this: directly, in a nested closure, by an instance call through self,
// parent or static, or through eval, include or a variable variable.
bool can_reach_this(const zend_function* closure);

// Whether its body, or that of a closure inside it, declares a named class or function.
bool declares_class(const zend_function* closure);
bool declares_function(const zend_function* closure);

}  // namespace weft
