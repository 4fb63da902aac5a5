// The opcache_* functions, for the late cache. Its scripts are found by content and are never stale, so invalidating
// one only takes it off the list until it is next loaded.

#include "Zend/async/code/after_startup.h"
#include "Zend/async/code/catalog.h"
#include "Zend/async/code/compiler.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"
#include "Zend/async/take_over.h"
#include "ext/opcache/late_cache.h"

namespace weft {
namespace {

zend_persistent_script* listed_script(zend_string* name) {
    if (!weft_cache_started_late) return nullptr;
    zend_string* path = zend_resolve_path(name);
    auto* script = static_cast<zend_persistent_script*>(zend_accel_hash_find(&ZCSG(hash), path ? path : name));
    if (path) zend_string_release(path);
    return script;
}

void unlist(zend_persistent_script* script) {
    SHM_UNPROTECT();
    script->corrupted = true;
    SHM_PROTECT();
}

ZEND_NAMED_FUNCTION(reset) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETVAL_TRUE;
    if (!weft_cache_started_late) return;
    zend_shared_alloc_lock();
    for (uint32_t index = 0; index < ZCSG(hash).num_entries; ++index) {
        unlist(static_cast<zend_persistent_script*>(zend_accel_hash_entry_data(&ZCSG(hash).hash_entries[index])));
    }
    zend_shared_alloc_unlock();
}

ZEND_NAMED_FUNCTION(invalidate) {
    zend_string* name = nullptr;
    bool force = false;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|b", &name, &force) == FAILURE) return;
    zend_persistent_script* script = listed_script(name);
    if (script) unlist(script);
    RETURN_BOOL(script || VCWD_ACCESS(ZSTR_VAL(name), F_OK) == 0);
}

ZEND_NAMED_FUNCTION(is_script_cached) {
    zend_string* name = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &name) == FAILURE) return;
    zend_persistent_script* script = listed_script(name);
    RETURN_BOOL(script && !script->corrupted);
}

ZEND_NAMED_FUNCTION(compile_file) {
    zend_string* name = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "P", &name) == FAILURE) return;
    start_cache();
    zend_file_handle file;
    zend_stream_init_filename_ex(&file, name);
    char* text = nullptr;
    size_t size = 0;
    const Script* script = nullptr;
    if (zend_stream_fixup(&file, &text, &size) == SUCCESS) {
        Source::Content content{Source::Kind::file, text_of(file.opened_path ? file.opened_path : name), {text, size}};
        script = cached_file(*Source::find_or_make(content, reserve_anonymous_classes), false);
    }
    zend_destroy_file_handle(&file);
    RETURN_BOOL(script);
}

// Whichever of the two handlers fits how opcache runs.
template <zif_handler late>
struct Replaced {
    static inline zif_handler stock = nullptr;

    static ZEND_NAMED_FUNCTION(handler) {
        (cache_may_start() || uses_late_cache() ? late : stock)(INTERNAL_FUNCTION_PARAM_PASSTHRU);
    }

    static void install(std::string_view name) { stock = take_over(name, handler); }
};

ZEND_NAMED_FUNCTION(get_status) {
    start_cache();
    Replaced<get_status>::stock(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

// Opcache registers its functions after every other module has started.
void replace_functions() {
    Replaced<reset>::install("opcache_reset");
    Replaced<invalidate>::install("opcache_invalidate");
    Replaced<is_script_cached>::install("opcache_is_script_cached");
    Replaced<compile_file>::install("opcache_compile_file");
    Replaced<get_status>::install("opcache_get_status");
}

void start_module(int /*module_number*/) { after_startup<replace_functions>(); }

const Component component(Layer::code, {.start_module = start_module});

}  // namespace
}  // namespace weft
