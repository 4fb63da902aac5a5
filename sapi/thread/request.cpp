#include "sapi/thread/request.h"

#include <unistd.h>

#include <clocale>
#include <new>

#include "Zend/async/component.h"
#include "Zend/async/php.h"
#include "sapi/thread/hooks.h"
#include "sapi/thread/locale.h"
#include "sapi/thread/standard_streams.h"

extern "C" {
#include "ext/date/php_date.h"
#include "ext/standard/basic_functions.h"
#include "main/SAPI.h"
#include "main/php_main.h"

ZEND_EXTERN_MODULE_GLOBALS(date)
}

namespace weft {
namespace {

void enter_directory(const std::string& directory) {
    virtual_cwd_deactivate();
    CWDG(cwd) = {estrndup(directory.data(), directory.size()), directory.size()};
}

void apply_in_request(const Settings& settings) {
    // There is no response to put headers on.
    SG(request_info).no_headers = true;
    PG(during_request_startup) = false;
    settings.ini.apply();
    if (!settings.time_zone.empty()) DATEG(timezone) = estrdup(settings.time_zone.c_str());
    if (!settings.character_locale.empty()) {
        BG(ctype_string) = zend_string_init(settings.character_locale.data(), settings.character_locale.size(), false);
        BG(locale_changed) = true;
    }
    if (host_is_cli()) define_standard_streams();
}

// `new` would abort instead.
const Component component(Layer::sapi, {.start_module = [](int) { std::set_new_handler(weft_out_of_memory); }});

}  // namespace

Settings Settings::capture() {
    // First, because it allocates request memory and so may bail out.
    Ref<Superglobals> superglobals = Superglobals::capture();
    return {
        .superglobals = std::move(superglobals),
        .environment = Environment::capture(),
        .ini = IniValues::capture(),
        .directory = {CWDG(cwd).cwd, CWDG(cwd).cwd_length},
        .locale = std::setlocale(LC_ALL, nullptr),
        .character_locale = BG(ctype_string) ? ZSTR_VAL(BG(ctype_string)) : "",
        .time_zone = DATEG(timezone) ? DATEG(timezone) : "",
    };
}

bool start_thread_request(const Settings& settings, Console& console) {
    thread_console = &console;
    settings.environment->install();
    settings.superglobals->install();
    settings.ini.disable_functions();
    install_locale(settings.locale);
    zend_update_current_locale();
    enter_directory(settings.directory);
    EG(exit_status) = 0;
    if (php_request_startup() == FAILURE) return false;

    volatile bool started = false;
    zend_try {
        apply_in_request(settings);
        started = true;
    }
    zend_end_try();
    return started;
}

void end_thread_request() {
    php_request_shutdown(nullptr);
    if (zend_hash_num_elements(&EG(persistent_list)) > 0) {
        zend_destroy_rsrc_list(&EG(persistent_list));
        zend_init_rsrc_plist();
    }
    if (CWDG(realpath_cache_size) > 0) realpath_cache_clean();
    thread_console = nullptr;
}

}  // namespace weft

// The hard limit leaves the allocator by a long jump, which must not find a message or an object half built.
size_t weft_least_memory_margin() { return weft::in_thread ? size_t{16} << 20 : 0; }

void weft_hard_memory_limit(size_t limit, size_t wanted) {
    if (!weft::in_thread || !EG(bailout)) return;
    // Room to report it.
    zend_set_memory_limit(zend_memory_usage(true) + weft_least_memory_margin());
    zend_error_noreturn(E_ERROR, "Allowed memory size of %zu bytes exhausted (tried to allocate %zu bytes)", limit,
                        wanted);
}

void weft_out_of_memory() {
    fputs("Out of memory\n", stderr);
    // exit() would take libraries apart under the other threads.
    _exit(1);
}
