// Async\signal() and Async\Signal.

#include "Zend/async/sync/signal.h"

#include "ext/async/arguments.h"

extern "C" {
#include "Zend/zend_enum.h"
}

#include "ext/async/signal_arginfo.h"

using namespace weft;

namespace {

zend_class_entry* signal_class = nullptr;

void register_signal(int /*module_number*/) {
    signal_class = register_class_Async_Signal();
    register_functions(ext_functions);
}

const Component component(Layer::bindings, {.start_module = register_signal});

// After a fault, the instruction would only fail again.
constexpr int awaitable_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGUSR1, SIGUSR2, SIGTERM, SIGWINCH};

}  // namespace

ZEND_FUNCTION(Async_signal) {
    zval* signal = nullptr;
    zval* cancellation = nullptr;
    Completable* token = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O|z", &signal, signal_class, &cancellation) == FAILURE) return;
    if (!token_argument(cancellation, 2, token)) return;
    const auto number = static_cast<int>(Z_LVAL_P(zend_enum_fetch_case_value(Z_OBJ_P(signal))));
    if (std::count(std::begin(awaitable_signals), std::end(awaitable_signals), number) == 0) {
        return zend_argument_value_error(1, "must be a signal that can be awaited on Linux, %s given",
                                         Z_STRVAL_P(zend_enum_fetch_case_name(Z_OBJ_P(signal))));
    }
    give(return_value, signal_future(number, Value(signal), token));
}
