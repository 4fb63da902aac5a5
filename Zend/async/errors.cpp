#include "Zend/async/errors.h"

namespace weft {

Value make_error(zend_class_entry* type, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    zval message;
    ZVAL_STR(&message, zend_vstrpprintf(0, format, arguments));
    va_end(arguments);

    Value error;
    object_init_ex(error.get(), type);
    // Every Throwable root has its message first.
    ZVAL_COPY_VALUE(OBJ_PROP_NUM(error.object(), 0), &message);
    return error;
}

void throw_error(Value error) {
    zval owned;
    error.move_to(&owned);
    zend_throw_exception_internal(Z_OBJ(owned));
}

Value catch_error() {
    zend_object* error = std::exchange(EG(exception), nullptr);
    if (!error) return {};
    zend_execute_data* frame = EG(current_execute_data);
    if (frame && frame->func && ZEND_USER_CODE(frame->func->type) && frame->opline->opcode == ZEND_HANDLE_EXCEPTION) {
        frame->opline = EG(opline_before_exception);
    }
    return Value::adopt(error);
}

void add_cause(const Value& error, Value cause) {
    adding_cause = true;
    displace(error, std::move(cause));
    adding_cause = false;
}

void displace(const Value& error, Value earlier) {
    if (!earlier) return;
    zval owned;
    earlier.move_to(&owned);
    zend_exception_set_previous(error.object(), Z_OBJ(owned));
}

Value combine_errors(const Value& errors) {
    return items_of(errors).size() == 1 ? Value(items_of(errors).data()) : make_composite(errors);
}

Value make_composite(const Value& errors) {
    const size_t count = items_of(errors).size();
    const Value first(items_of(errors).data());
    // Uncaught, only the message is shown.
    Value composite = make_error(composite_exception_class, "%zu %s %s: %s", count,
                                 count == 1 ? "error occurred:" : "errors occurred, starting with",
                                 ZSTR_VAL(first.object()->ce->name), message_of(first));
    zend_update_property(composite_exception_class, composite.object(), ZEND_STRL("exceptions"),
                         const_cast<zval*>(errors.get()));
    return composite;
}

const char* message_of(const Value& error) {
    zval* message = OBJ_PROP_NUM(error.object(), 0);
    ZVAL_DEREF(message);
    return Z_TYPE_P(message) == IS_STRING ? Z_STRVAL_P(message) : "";
}

}  // namespace weft
