#include "Zend/async/sync/context.h"

namespace weft {
namespace {

Context& context_in(Value& slot) {
    if (!slot) give(slot.get(), create<Context>());
    return *unwrap<Context>(slot.object());
}

}  // namespace

// In a loop, since scopes can nest deeper than the C stack would allow.
Context::~Context() {
    while (parent_ && parent_->holders() == 1) parent_ = Ref<Context>(std::move(parent_->parent_));
}

// The scopes above get theirs too, so that a context still finds their values when the scopes are gone.
Context& Context::of(Scope& scope) {
    if (scope.context) return context_in(scope.context);
    Context* child = &context_in(scope.context);
    for (Scope* above = scope.parent(); above; above = above->parent()) {
        const bool linked = static_cast<bool>(above->context);
        child->parent_ = &context_in(above->context);
        if (linked) break;
        child = child->parent_.get();
    }
    return context_in(scope.context);
}

Context& Context::of(Coroutine& coroutine) { return context_in(coroutine.context); }

zval* Context::find(Key key, Reach reach) const {
    for (const Context* context = this; context; context = context->parent_.get()) {
        const zend_array* values = context->values_.array();
        zval* value = key.name ? zend_hash_find(values, key.name) : zend_hash_index_find(values, key.object->handle);
        if (value || reach == Reach::here) return value;
    }
    return nullptr;
}

void Context::set(Key key, const zval* value) {
    zend_array* values = values_.array();
    if (key.object) {
        if (!keys_) array_init(keys_.get());
        zval held = as_zval(key.object);
        if (zend_hash_index_add(keys_.array(), key.object->handle, &held)) GC_ADDREF(key.object);
    }
    zval* slot = key.name ? zend_hash_lookup(values, key.name) : zend_hash_index_lookup(values, key.object->handle);
    // Its destructor may use this context, so it goes last.
    const Value replaced = Value::adopt(slot);
    ZVAL_COPY(slot, value);
}

void Context::unset(Key key) {
    const zval* value = find(key, Reach::here);
    if (!value) return;
    const Value removed(value);
    if (key.name) {
        zend_hash_del(values_.array(), key.name);
    } else {
        zend_hash_index_del(values_.array(), key.object->handle);
        zend_hash_index_del(keys_.array(), key.object->handle);
    }
}

}  // namespace weft
