// Some of PHP's functions set a by-reference parameter to an array, wait, and then fill it without another look.
// Another coroutine could have changed the variable by then, so they get one of their own until they return.

#include <array>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/scheduler.h"
#include "Zend/async/take_over.h"

namespace weft {
namespace {

constexpr std::array<std::string_view, 5> functions{"pcntl_wait", "pcntl_waitpid", "dns_get_record", "dns_get_mx",
                                                    "getmxrr"};
constexpr uint32_t most_parameters = 5;

void call_with_own_variables(zif_handler function, zend_execute_data* call, zval* return_value) {
    const std::span arguments(ZEND_CALL_ARG(call, 1), std::min(ZEND_CALL_NUM_ARGS(call), most_parameters));
    std::array<zend_reference*, most_parameters> callers{};
    for (size_t index = 0; index < arguments.size(); index++) {
        if (!Z_ISREF(arguments[index])) continue;
        callers[index] = Z_REF(arguments[index]);
        Z_TRY_ADDREF(callers[index]->val);
        ZVAL_NEW_REF(&arguments[index], &callers[index]->val);
    }
    function(call, return_value);
    for (size_t index = 0; index < arguments.size(); index++) {
        if (!callers[index]) continue;
        const Value own = Value::adopt(&arguments[index]);
        zval* argument = &arguments[index];
        ZVAL_REF(argument, callers[index]);
        if (!EG(exception)) ZEND_TRY_ASSIGN_REF_COPY(argument, Z_REFVAL_P(own.get()));
    }
}

template <size_t index>
void stand_in() {
    static zif_handler original = nullptr;
    // pcntl may be left out of a build.
    if (!zend_hash_str_exists(CG(function_table), functions[index].data(), functions[index].size())) return;
    original = take_over(functions[index], [](zend_execute_data* call, zval* return_value) {
        active_scheduler ? call_with_own_variables(original, call, return_value) : original(call, return_value);
    });
}

template <size_t... indexes>
void stand_in_for_all(std::index_sequence<indexes...> /*all*/) {
    (stand_in<indexes>(), ...);
}

void start_module(int /*module_number*/) { stand_in_for_all(std::make_index_sequence<functions.size()>()); }

const Component component(Layer::io, {.start_module = start_module});

}  // namespace
}  // namespace weft
