#pragma once

#include "Zend/async/scheduler/scope.h"

namespace weft {

// Values by string or object key, which belong to a scope or a coroutine.
class Context final : public Object {
public:
    // One of the two is set.
    struct Key {
        zend_string* name = nullptr;
        zend_object* object = nullptr;
    };
    enum class Reach : uint8_t { here, upwards };

    Context() { array_init(values_.get()); }
    ~Context() override;
    void trace(Tracer& tracer) override { tracer(values_, keys_, parent_); }

    // Each is made when first asked for.
    static Context& of(Scope& scope);
    static Context& of(Coroutine& coroutine);

    // Null if it is missing.
    zval* find(Key key, Reach reach) const;
    void set(Key key, const zval* value);
    void unset(Key key);

private:
    // An object's value is under its handle.
    Value values_;
    // The objects, likewise, so that their handles stay their own. Undefined until there is one.
    Value keys_;
    Ref<Context> parent_;
};

}  // namespace weft
