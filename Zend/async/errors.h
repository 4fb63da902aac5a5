#pragma once

// The exception classes that several layers throw, and exceptions as values.

#include "Zend/async/value.h"

namespace weft {

// \Cancellation, and Async\ classes by their short names.
inline zend_class_entry* cancellation_class = nullptr;
inline zend_class_entry* async_cancellation_class = nullptr;
inline zend_class_entry* operation_canceled_class = nullptr;
inline zend_class_entry* async_exception_class = nullptr;
inline zend_class_entry* timeout_exception_class = nullptr;
inline zend_class_entry* deadlock_error_class = nullptr;
inline zend_class_entry* composite_exception_class = nullptr;
inline zend_class_entry* service_unavailable_class = nullptr;

// Makes an exception without throwing it. Its place and trace are those of the running code.
[[gnu::format(printf, 2, 3)]] Value make_error(zend_class_entry* type, const char* format, ...);

// Throws from the running frame.
void throw_error(Value error);

// Takes over the pending exception; undefined if there is none.
Value catch_error();

// Puts `cause` at the end of the chain of previous exceptions, to explain `error`.
void add_cause(const Value& error, Value cause);
// The same for an exception that was under way, and must not be silenced if `error` is a cancellation.
void displace(const Value& error, Value earlier);
inline constinit thread_local bool adding_cause = false;

// The only one of a non-empty list of exceptions, or a CompositeException of them all.
Value combine_errors(const Value& errors);
// Always a CompositeException.
Value make_composite(const Value& errors);

// Borrowed from the exception.
const char* message_of(const Value& error);

inline bool is_cancellation(const Value& error) { return instanceof_function(error.object()->ce, cancellation_class); }

// What exit() and forced stops unwind the stack with. These are not Throwable.
inline bool is_exit(zend_object* error) { return zend_is_unwind_exit(error) || zend_is_graceful_exit(error); }

// For clean-up: runs it with a pending exception set aside, which then becomes the cause of any new one.
template <class Function>
void despite_exception(Function function) {
    Value earlier = catch_error();
    function();
    if (!earlier) return;
    if (!EG(exception)) return throw_error(std::move(earlier));
    if (is_exit(earlier.object())) {
        catch_error();
        throw_error(std::move(earlier));
    } else if (!is_exit(EG(exception))) {
        displace(Value(EG(exception)), std::move(earlier));
    }
}

}  // namespace weft
