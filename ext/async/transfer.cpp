// What PHP code sees of transfer: its exception, freeze() and its settings.

#include "Zend/async/transfer/frozen.h"
#include "Zend/async/transfer/message.h"
#include "Zend/async/transfer/settings.h"
#include "ext/async/binding.h"
#include "ext/async/transfer_arginfo.h"

using namespace weft;

namespace {

template <size_t& setting>
int set_size(zend_ini_entry* entry, zend_string* text, void* /*first*/, void* /*second*/, void* /*third*/, int stage) {
    zend_long size = zend_ini_parse_quantity_warn(text, entry->name);
    if (size <= 0 || stage != ZEND_INI_STAGE_STARTUP) return FAILURE;
    // Each new thread repeats the settings, while others read them.
    if (setting == 0) setting = size;
    return SUCCESS;
}

// clang-format off
ZEND_INI_BEGIN()
    ZEND_INI_ENTRY("async.message_limit", "2G", ZEND_INI_SYSTEM, set_size<transfer::message_limit>)
    ZEND_INI_ENTRY("async.frozen_limit", "2G", ZEND_INI_SYSTEM, set_size<transfer::frozen_limit>)
ZEND_INI_END()
// clang-format on

void register_transfer(int module_number) {
    transfer_exception_class = register_class_Async_ThreadTransferException(async_exception_class);
    register_functions(ext_functions);
    zend_register_ini_entries_ex(ini_entries, module_number, MODULE_PERSISTENT);
}

const Component component(Layer::transfer, {.start_module = register_transfer});

}  // namespace

ZEND_METHOD(Async_ThreadTransferException, getPath) {
    ZEND_PARSE_PARAMETERS_NONE();
    zval unused;
    zval* path = zend_read_property(transfer_exception_class, Z_OBJ_P(ZEND_THIS), ZEND_STRL("path"), false, &unused);
    RETURN_COPY_DEREF(path);
}

ZEND_FUNCTION(Async_freeze) {
    zval* array = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "a", &array) == FAILURE) return;
    zend_array* frozen = transfer::freeze(array);
    if (!frozen) return;
    Z_ARR_P(return_value) = frozen;
    Z_TYPE_INFO_P(return_value) = IS_ARRAY;
}
