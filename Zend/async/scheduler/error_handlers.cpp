#include "Zend/async/scheduler/error_handlers.h"

#include "Zend/async/component.h"
#include "Zend/async/scheduler/scheduler.h"
#include "Zend/async/take_over.h"

namespace weft {
namespace {

zif_handler stock_set = nullptr;
zif_handler stock_restore = nullptr;

bool in_main(const Scheduler& s) { return s.current == s.main.get(); }

void set_error_handler(zend_execute_data* call, zval* result) {
    Scheduler* s = active_scheduler;
    if (s && !in_main(*s)) s->state.handlers.make_own();
    stock_set(call, result);
    if (s && in_main(*s)) s->state.handlers.note_shared_handler();
}

void restore_error_handler(zend_execute_data* call, zval* result) {
    Scheduler* s = active_scheduler;
    if (!s || in_main(*s)) {
        stock_restore(call, result);
        if (s) s->state.handlers.note_shared_handler();
        return;
    }
    ErrorHandlerOwnership& handlers = s->state.handlers;
    handlers.make_own();
    const bool nothing_set = zend_stack_is_empty(&EG(user_error_handlers));
    stock_restore(call, result);
    if (nothing_set || handlers.back_at_shared_handler()) {
        ErrorHandlers dropped;
        handlers.give_up(dropped);
    }
}

void take_over_functions(int /*module_number*/) {
    stock_set = take_over("set_error_handler", set_error_handler);
    stock_restore = take_over("restore_error_handler", restore_error_handler);
}

const Component component(Layer::scheduler, {.start_module = take_over_functions});

}  // namespace

ErrorHandlers::ErrorHandlers() {
    zend_stack_init(&earlier_handlers_, sizeof(zval));
    zend_stack_init(&earlier_levels_, sizeof(int));
}

ErrorHandlers::~ErrorHandlers() {
    zend_stack_clean(
        &earlier_handlers_, [](void* handler) { zval_ptr_dtor(static_cast<zval*>(handler)); }, true);
    zend_stack_destroy(&earlier_levels_);
}

void ErrorHandlers::copy_current() {
    handler_ = Value(&EG(user_error_handler));
    levels_ = EG(user_error_handler_error_reporting);
}

void ErrorHandlers::swap_with_engine() {
    std::swap(*handler_.get(), EG(user_error_handler));
    std::swap(levels_, EG(user_error_handler_error_reporting));
    std::swap(earlier_handlers_, EG(user_error_handlers));
    std::swap(earlier_levels_, EG(user_error_handlers_error_reporting));
}

void ErrorHandlerOwnership::take(ErrorHandlers& handlers) {
    if (!std::exchange(own_, true)) shared_.swap_with_engine();
    handlers.swap_with_engine();
}

void ErrorHandlerOwnership::give_up(ErrorHandlers& into) {
    into.swap_with_engine();
    shared_.swap_with_engine();
    own_ = false;
    if (in_shared_handler()) reinstate_shared_handler();
}

void ErrorHandlerOwnership::make_own() {
    if (own_) return;
    ErrorHandlers start;
    start.copy_current();
    take(start);
}

bool ErrorHandlerOwnership::back_at_shared_handler() const {
    if (!zend_stack_is_empty(&EG(user_error_handlers))) return false;
    // An unset one may be the shared handler that is running, which the engine will put back.
    if (Z_ISUNDEF(EG(user_error_handler))) return !shared_handler_;
    return shared_handler_ && zend_is_identical(&EG(user_error_handler), shared_handler_.get());
}

void ErrorHandlerOwnership::release() {
    ErrorHandlers dropped;
    if (own_) give_up(dropped);
    shared_handler_.reset();
}

}  // namespace weft
