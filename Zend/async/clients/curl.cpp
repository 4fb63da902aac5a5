// Coroutines that share a curl handle. The waiting itself is in library_waits.cpp.

#include <map>

#include "Zend/async/clients/guard.h"
#include "Zend/async/clients/hooks.h"
#include "Zend/async/component.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"

extern "C" {
#include "ext/curl/curl_private.h"
}

namespace weft {
namespace {

// The coroutines that are in curl_multi_select(), by its handle. Each entry holds a reference.
thread_local std::multimap<const zend_object*, Coroutine*> selecting;

zend_class_entry* multi_class = nullptr;

Wire inspect_handle(zend_object* handle) { return {.key = handle}; }

// A transfer that ends during a name look-up would block the thread until the look-up did. With this option libcurl
// leaves its resolver thread behind, which then frees what it holds.
void leave_lookups_behind(zend_execute_data* call, uint32_t position) {
    zend_object* handle = active_scheduler ? object_argument(call, position, curl_ce) : nullptr;
    if (handle) curl_easy_setopt(curl_from_obj(handle)->cp, CURLOPT_QUICK_EXIT, 1L);
}

void enter_exec(const Guard& guard, zend_execute_data* call, zval* result) {
    leave_lookups_behind(call, 1);
    enter_with_subject(guard, call, result);
}

// Another coroutine may work on the handle while this one sleeps, but must not be inside a callback when it starts.
void enter_select(const Guard& guard, zend_execute_data* call, zval* result) {
    zend_object* multi = active_scheduler ? object_argument(call, 1, multi_class) : nullptr;
    if (!multi) return guard.original(call, result);
    ClientLine* line = take_turn(inspect_handle(multi), Role::follows);
    if (!line) return;
    end_turn(*line, {}, Role::follows);

    const auto entry = selecting.emplace(multi, Ref<Coroutine>(active_scheduler->current).leak());
    enter_without_subject(guard, call, result);
    entry->second->release();
    selecting.erase(entry);
}

// Their sets of sockets are out of date, or what they wait for is over.
void wake_selecting(zend_execute_data* call) {
    const auto [first, last] = selecting.equal_range(object_argument(call, 1, multi_class));
    for (auto entry = first; entry != last; ++entry) {
        if (Wait* wait = entry->second->wait; wait && !CG(unclean_shutdown)) wait->offer();
    }
}

void enter_change(const Guard& guard, zend_execute_data* call, zval* result) {
    leave_lookups_behind(call, 2);
    enter_with_subject(guard, call, result);
    if (active_scheduler && Z_TYPE_P(result) != IS_FALSE) wake_selecting(call);
}

void enter_multi_exec(const Guard& guard, zend_execute_data* call, zval* result) {
    enter_with_subject(guard, call, result);
    if (!active_scheduler || EG(exception)) return;
    if (!zend_is_true(ZEND_CALL_ARG(call, 2))) return wake_selecting(call);
    // Many programs spin on this function and never select.
    if (may_suspend() && overdue_for_a_wait()) pause_for(0);
}

const Component component(Layer::io, {.after_request = [] { selecting.clear(); }});

}  // namespace

void guard_curl() {
    multi_class = find_class("curlmultihandle");
    const auto guard = [](std::initializer_list<const char*> names, Guard::Entrance enter, Role role) {
        for (const char* name : names) {
            if (zend_function* function = find_function(name)) guard_function(*function, {enter, inspect_handle, role});
        }
    };
    guard({"curl_exec"}, enter_exec, Role::starts);
    guard({"curl_setopt", "curl_setopt_array", "curl_reset"}, enter_with_subject, Role::sets_up);
    guard({"curl_close", "curl_copy_handle", "curl_upkeep", "curl_multi_setopt"}, enter_with_subject, Role::follows);
    guard({"curl_multi_add_handle", "curl_multi_remove_handle", "curl_multi_info_read", "curl_multi_close"},
          enter_change, Role::follows);
    guard({"curl_multi_exec"}, enter_multi_exec, Role::follows);
    guard({"curl_multi_select"}, enter_select, Role::follows);
}

}  // namespace weft

bool weft_curl_callback_failed() { return weft::active_scheduler && EG(exception); }
