#include "Zend/async/code/reread.h"

#include <cstdlib>

#include "Zend/async/code/text.h"

namespace weft {
namespace {

uint32_t first_anonymous_class(zend_persistent_script* compiled) {
    uint32_t first = UINT32_MAX;
    zval* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_VAL(&compiled->script.class_table, entry) {
        if (!(Z_CE_P(entry)->ce_flags & ZEND_ACC_ANON_CLASS)) continue;
        std::string_view name = text_of(Z_CE_P(entry)->name);
        first = std::min<uint32_t>(first, std::strtoul(&name[name.rfind('$') + 1], nullptr, 16));
    }
    ZEND_HASH_FOREACH_END();
    return first;
}

// A script has no time stamp when opcache is told that files never change.
bool is_unchanged(php_stream* file, const zend_persistent_script* compiled) {
    php_stream_statbuf status;
    if (php_stream_stat(file, &status) != 0) return false;
    return compiled->timestamp ? status.sb.st_mtime == compiled->timestamp : !compiled->corrupted;
}

}  // namespace

Ref<Source> reread(zend_persistent_script* compiled) {
    zend_string* path = compiled->script.filename;
    php_stream* file = php_stream_open_wrapper(ZSTR_VAL(path), "rb", 0, nullptr);
    if (!file) return {};
    zend_string* text = is_unchanged(file, compiled) ? php_stream_copy_to_mem(file, PHP_STREAM_COPY_ALL, 0) : nullptr;
    php_stream_close(file);
    if (!text) return {};
    Ref<Source> source =
        Source::make_distinct({Source::Kind::file, text_of(path), text_of(text)}, first_anonymous_class(compiled));
    zend_string_release(text);
    return source;
}

bool is_overridden(zend_persistent_script* compiled) {
    const zend_string* path = compiled->script.main_op_array.filename;
    Bucket* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_BUCKET(&compiled->script.function_table, entry) {
        const zval* own = zend_hash_find(EG(function_table), entry->key);
        if (own && Z_FUNC_P(own)->op_array.filename != path) return true;
    }
    ZEND_HASH_FOREACH_END();
    ZEND_HASH_MAP_FOREACH_BUCKET(&compiled->script.class_table, entry) {
        if (!(Z_CE(entry->val)->ce_flags & ZEND_ACC_TOP_LEVEL)) continue;
        auto* own = static_cast<zend_class_entry*>(zend_hash_find_ptr_lc(EG(class_table), Z_CE(entry->val)->name));
        if (own && own->type == ZEND_USER_CLASS && own->info.user.filename != path) return true;
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

}  // namespace weft
