// The `true_async` module: ties the engine's layers to PHP's life cycle.

#include "Zend/async/component.h"
#include "Zend/async/php.h"

extern "C" {
#include "Zend/zend_extensions.h"
#include "ext/async/php_async.h"
#include "ext/standard/info.h"
}

namespace {

using weft::Component;

constexpr const char* weft_version = "0.1.0";
// The release of the TrueAsync API that we implement, for `ext-true_async` requirements.
constexpr const char* api_version = "0.9.0";

void announce_weft() {
    zend_extension banner{};
    banner.name = "Weft";
    banner.version = weft_version;
    banner.copyright = "Copyright (c)";
    banner.author = "the Weft authors";
    zend_append_version_info(&banner);
}

zend_result start_module(int /*type*/, int module_number) {
    announce_weft();
    Component::start_module(module_number);
    return SUCCESS;
}

zend_result end_module(int /*type*/, int module_number) {
    Component::run_backwards(&Component::Steps::end_module);
    zend_unregister_ini_entries_ex(module_number, MODULE_PERSISTENT);
    return SUCCESS;
}

zend_result start_request(int /*type*/, int /*module_number*/) {
    Component::run_forwards(&Component::Steps::start_request);
    return SUCCESS;
}

zend_result end_request(int /*type*/, int /*module_number*/) {
    Component::run_backwards(&Component::Steps::end_request);
    return SUCCESS;
}

zend_result after_request() {
    Component::run_backwards(&Component::Steps::after_request);
    return SUCCESS;
}

void print_module_info(zend_module_entry* module) {
    php_info_print_table_start();
    php_info_print_table_row(2, "Weft version", weft_version);
    php_info_print_table_row(2, "TrueAsync API version", api_version);
    php_info_print_table_end();
    display_ini_entries(module);
}

}  // namespace

zend_module_entry async_module_entry = {
    STANDARD_MODULE_HEADER,
    "true_async",
    nullptr,
    start_module,
    end_module,
    start_request,
    end_request,
    print_module_info,
    api_version,
    NO_MODULE_GLOBALS,
    after_request,
    STANDARD_MODULE_PROPERTIES_EX,
};
