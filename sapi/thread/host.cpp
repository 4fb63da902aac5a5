#include "sapi/thread/host.h"

#include <cstring>

#include "Zend/async/php.h"
#include "sapi/thread/environment.h"
#include "sapi/thread/hooks.h"

extern "C" {
#include "main/SAPI.h"
#include "main/php_variables.h"
}

namespace weft {
namespace {

// Points a callback at `for_threads` in threads, and at what it was on the main thread.
template <class Result, class... Arguments, class Replacement>
void divert(Result (*&callback)(Arguments...), Replacement /*for_threads*/) {
    // Each lambda has its own type, and so its own copy of this.
    static Result (*original)(Arguments...);
    if (!callback) return;
    original = callback;
    callback = [](Arguments... arguments) -> Result {
        return in_thread ? Replacement{}(arguments...) : original(arguments...);
    };
}

template <auto callback>
void silence() {
    divert(sapi_module.*callback, [](auto... arguments) { return decltype((sapi_module.*callback)(arguments...))(); });
}

void import_own_environment(zval* array) {
    for (char* const* entry = Environment::installed()->table(); *entry; entry++) {
        const char* equals = std::strchr(*entry, '=');
        if (equals) add_assoc_string_ex(array, *entry, equals - *entry, equals + 1);
    }
}

// FastCGI parameters count as environment variables.
char* request_variable(const char* name, size_t length) {
    zval* server = zend_is_auto_global_str(ZEND_STRL("_SERVER")) ? &PG(http_globals)[TRACK_VARS_SERVER] : nullptr;
    zval* value = server ? zend_hash_str_find(Z_ARR_P(server), name, length) : nullptr;
    return value && Z_TYPE_P(value) == IS_STRING && !std::getenv(name) ? Z_STRVAL_P(value) : nullptr;
}

}  // namespace

bool host_is_cli() {
    static const bool is_cli = std::strcmp(sapi_module.name, "cli") == 0;
    return is_cli;
}

void shield_host() {
    using Host = sapi_module_struct;
    silence<&Host::activate>();
    silence<&Host::deactivate>();
    silence<&Host::flush>();
    silence<&Host::get_stat>();
    silence<&Host::header_handler>();
    silence<&Host::read_post>();
    silence<&Host::register_server_variables>();
    silence<&Host::terminate_process>();
    divert(sapi_module.getenv, [](const char* name, size_t length) { return request_variable(name, length); });
    divert(php_import_environment_variables, [](zval* array) { import_own_environment(array); });
    divert(php_load_environment_variables, [](zval* array) { import_own_environment(array); });
    // The command line's output and log are plain descriptors, which any thread can write to.
    if (host_is_cli()) return;
    divert(sapi_module.ub_write, [](const char* text, size_t length) {
        if (thread_console) thread_console->write({text, length});
        return length;
    });
    divert(sapi_module.log_message, [](const char* line, int severity) {
        if (thread_console) thread_console->log(line, severity);
    });
}

}  // namespace weft

bool weft_refuse_in_thread() {
    if (!weft::in_thread) return false;
    zend_throw_error(nullptr, "%s() can only be called in the main thread", get_active_function_name());
    return true;
}
