// Async\Context, and the functions that return one.

#include "Zend/async/sync/context.h"

#include "Zend/async/scheduler/scheduler.h"
#include "ext/async/binding.h"
#include "ext/async/context_arginfo.h"

using namespace weft;

namespace {

using Reach = Context::Reach;

zend_class_entry* context_exception_class = nullptr;

void register_context(int /*module_number*/) {
    context_exception_class = register_class_Async_ContextException(async_exception_class);
    bind_class<Context>(register_class_Async_Context());
    register_functions(ext_functions);
}

const Component component(Layer::bindings, {.start_module = register_context});

// The whole argument list. Throws and returns false for a bad one.
bool key_argument(zend_execute_data* execute_data, Context::Key& key) {
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ_OR_STR(key.object, key.name)
    ZEND_PARSE_PARAMETERS_END_EX(return false);
    return true;
}

void throw_about(Context::Key key, const char* problem) {
    if (key.name) {
        zend_throw_exception_ex(context_exception_class, 0, "Context key \"%s\" %s", ZSTR_VAL(key.name), problem);
    } else {
        zend_throw_exception_ex(context_exception_class, 0, "Context key of type %s %s", ZSTR_VAL(key.object->ce->name),
                                problem);
    }
}

enum class Answer : uint8_t { value_or_null, value, presence };

void look_up(zend_execute_data* execute_data, zval* return_value, Reach reach, Answer answer) {
    Context::Key key;
    if (!key_argument(execute_data, key)) return;
    const zval* value = self<Context>(execute_data).find(key, reach);
    if (answer == Answer::presence) RETURN_BOOL(value != nullptr);
    if (value) RETURN_COPY(value);
    if (answer == Answer::value) throw_about(key, "not found");
}

}  // namespace

ZEND_METHOD(Async_Context, find) { look_up(execute_data, return_value, Reach::upwards, Answer::value_or_null); }
ZEND_METHOD(Async_Context, get) { look_up(execute_data, return_value, Reach::upwards, Answer::value); }
ZEND_METHOD(Async_Context, has) { look_up(execute_data, return_value, Reach::upwards, Answer::presence); }
ZEND_METHOD(Async_Context, findLocal) { look_up(execute_data, return_value, Reach::here, Answer::value_or_null); }
ZEND_METHOD(Async_Context, getLocal) { look_up(execute_data, return_value, Reach::here, Answer::value); }
ZEND_METHOD(Async_Context, hasLocal) { look_up(execute_data, return_value, Reach::here, Answer::presence); }

ZEND_METHOD(Async_Context, set) {
    Context::Key key;
    zval* value = nullptr;
    bool replace = false;
    ZEND_PARSE_PARAMETERS_START(2, 3)
    Z_PARAM_OBJ_OR_STR(key.object, key.name)
    Z_PARAM_ZVAL(value)
    Z_PARAM_OPTIONAL
    Z_PARAM_BOOL(replace)
    ZEND_PARSE_PARAMETERS_END();
    auto& context = self<Context>(execute_data);
    if (!replace && context.find(key, Reach::here)) {
        return throw_about(key, "already exists; pass replace: true to overwrite it");
    }
    context.set(key, value);
    RETURN_COPY(ZEND_THIS);
}

ZEND_METHOD(Async_Context, unset) {
    Context::Key key;
    if (!key_argument(execute_data, key)) return;
    self<Context>(execute_data).unset(key);
    RETURN_COPY(ZEND_THIS);
}

ZEND_FUNCTION(Async_current_context) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(Context::of(current_scope()).php());
}

ZEND_FUNCTION(Async_coroutine_context) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(Context::of(current_coroutine()).php());
}

ZEND_FUNCTION(Async_root_context) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(Context::of(*scheduler().global_scope).php());
}

ZEND_FUNCTION(Async_request_context) { ZEND_PARSE_PARAMETERS_NONE(); }
