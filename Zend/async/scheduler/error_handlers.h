#pragma once

// The main script's error handler serves every coroutine that has not set its own, or inherited one.

#include "Zend/async/value.h"

namespace weft {

// A handler with those that restore_error_handler() goes back to, while the engine does not hold them.
class ErrorHandlers {
public:
    ErrorHandlers();
    ErrorHandlers(const ErrorHandlers&) = delete;
    ErrorHandlers& operator=(const ErrorHandlers&) = delete;
    ~ErrorHandlers();

    // Starts from the engine's present handler.
    void copy_current();
    void swap_with_engine();

private:
    Value handler_;
    int levels_ = E_ALL;
    zend_stack earlier_handlers_{};
    zend_stack earlier_levels_{};
};

// Knows whose handlers the engine holds.
class ErrorHandlerOwnership {
public:
    ErrorHandlerOwnership() { note_shared_handler(); }

    // Whether they are the running coroutine's own.
    bool own() const { return own_; }
    void take(ErrorHandlers& handlers);
    void give_up(ErrorHandlers& into);
    // Gives the running coroutine a set that starts from the shared handler.
    void make_own();
    // Whether it has restored every handler that it set, and inherited none.
    bool back_at_shared_handler() const;

    void note_shared_handler() { shared_handler_ = Value(&EG(user_error_handler)); }

    // The engine unsets a handler while it runs. One that parks must stay in force for the others.
    bool in_shared_handler() const { return !own_ && shared_handler_ && Z_ISUNDEF(EG(user_error_handler)); }
    void reinstate_shared_handler() { shared_handler_.copy_to(&EG(user_error_handler)); }

    // Before the request's objects go.
    void release();

private:
    bool own_ = false;
    ErrorHandlers shared_;
    Value shared_handler_;
};

}  // namespace weft
