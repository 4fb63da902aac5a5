#pragma once

// Puts an extension's functions, iterators and destructors behind turns, by replacing their handlers at start-up.
// Until a request has a scheduler, the replacements only pass the call on.

#include <string_view>

#include "Zend/async/clients/turn.h"

namespace weft {

// Finds the connection behind one of an extension's objects. It does no I/O.
using Inspect = Wire (*)(zend_object* object);

struct Guard {
    using Entrance = void (*)(const Guard& guard, zend_execute_data* call, zval* result);

    // Runs in place of the function.
    Entrance enter = nullptr;
    Inspect inspect = nullptr;
    Role role = Role::starts;
    zif_handler original = nullptr;
};

// Aliases share the guard of the first. A function that has one is left alone.
void guard_function(zend_function& function, Guard guard);
bool is_guarded(const zend_function& function);

// Runs the original in a turn on the subject's connection. With no connection yet, the turn is its own.
void call_in_turn(const Guard& guard, zend_object* subject, zend_execute_data* call, zval* result);
// An entrance whose subject is `$this` or else the first argument.
void enter_with_subject(const Guard& guard, zend_execute_data* call, zval* result);
// For functions that wait without using a connection.
void enter_without_subject(const Guard& guard, zend_execute_data* call, zval* result);

// Null unless the argument is an object of that class. Counts from 1.
zend_object* object_argument(zend_execute_data* call, uint32_t position, const zend_class_entry* type);

inline bool is_among(std::string_view name, std::span<const std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}
inline std::string_view name_of(const zend_function& function) {
    return {ZSTR_VAL(function.common.function_name), ZSTR_LEN(function.common.function_name)};
}

// These are for start-up. They return null if the class or function is missing or disabled.
zend_class_entry* find_class(std::string_view lowercase_name);
zend_function* find_function(std::string_view name);

// Visits the functions of an extension, or the methods of a class.
template <class Visit>
void each_function(const zend_function_entry* entries, Visit visit) {
    for (; entries->fname; entries++) {
        if (zend_function* function = find_function(entries->fname)) visit(*function);
    }
}
template <class Visit>
void each_method(zend_class_entry& type, Visit visit) {
    void* method = nullptr;
    ZEND_HASH_MAP_FOREACH_PTR(&type.function_table, method) { visit(*static_cast<zend_function*>(method)); }
    ZEND_HASH_FOREACH_END();
}

// Sets a pending exception aside while it lives, so that clean-up can talk to a server.
class ExceptionAside {
public:
    ExceptionAside() : error_(std::exchange(EG(exception), nullptr)), thrown_at_(EG(opline_before_exception)) {}
    ExceptionAside(const ExceptionAside&) = delete;
    ExceptionAside& operator=(const ExceptionAside&) = delete;
    ~ExceptionAside();

private:
    zend_object* error_;
    const zend_op* thrown_at_;
};

// Whether the pending exception, if any, is a cancellation or an exit.
bool being_stopped();

void postpone_if_busy(Inspect inspect, zend_object* object);
void free_in_turn(Inspect inspect, zend_object_free_obj_t free, zend_object* object);
void step_in_turn(Inspect inspect, zend_object* subject, void (*step)(void*), void* state);

// Freeing an object may send a command. If the connection is busy, a coroutine of its own frees it later.
// `kind` tells apart the handler tables of one extension.
template <Inspect inspect, int kind = 0>
void guard_destruction(zend_object_handlers& handlers) {
    static zend_object_free_obj_t original = handlers.free_obj;
    handlers.dtor_obj = [](zend_object* object) {
        zend_objects_destroy_object(object);
        postpone_if_busy(inspect, object);
    };
    handlers.free_obj = [](zend_object* object) { free_in_turn(inspect, original, object); };
}

// Makes `foreach` over a result fetch each row in a turn.
template <Inspect inspect>
class GuardedIteration {
public:
    static void install(zend_class_entry& type) {
        get_original_ = type.get_iterator;
        type.get_iterator = get;
    }

private:
    template <class Step>
    static void in_turn(zval* subject, Step step) {
        step_in_turn(
            inspect, Z_OBJ_P(subject), [](void* state) { (*static_cast<Step*>(state))(); }, &step);
    }

    static zend_object_iterator* get(zend_class_entry* type, zval* subject, int by_reference) {
        zend_object_iterator* iterator = nullptr;
        in_turn(subject, [&] { iterator = get_original_(type, subject, by_reference); });
        if (!iterator) return nullptr;
        static const zend_object_iterator_funcs original = *iterator->funcs;
        static const zend_object_iterator_funcs guarded = [] {
            zend_object_iterator_funcs steps = original;
            steps.move_forward = [](zend_object_iterator* at) {
                in_turn(&at->data, [&] { original.move_forward(at); });
            };
            if (!steps.rewind) return steps;
            steps.rewind = [](zend_object_iterator* at) { in_turn(&at->data, [&] { original.rewind(at); }); };
            return steps;
        }();
        iterator->funcs = &guarded;
        return iterator;
    }

    static inline decltype(zend_class_entry::get_iterator) get_original_ = nullptr;
};

// Each runs once, after all extensions have started.
void guard_curl();
void guard_mysqlnd();
void guard_mysqli();
void guard_pgsql();
void guard_pdo();

}  // namespace weft
