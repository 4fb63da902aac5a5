// Stands between PHP and its compiler: remembers the source of whatever could later cross to a thread, and serves
// files from the cache once that has started.

#include "Zend/async/code/after_startup.h"
#include "Zend/async/code/bailout.h"
#include "Zend/async/code/catalog.h"
#include "Zend/async/code/compiler.h"
#include "Zend/async/code/declarations.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/reread.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"
#include "ext/opcache/late_cache.h"

namespace weft {
namespace {

// Starting the cache before such a file is compiled saves compiling it again for its threads.
bool mentions_threads(std::string_view text) {
    auto contains = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    return contains("Async") && (contains("spawn_thread") || contains("ThreadPool"));
}

// Compiles straight into this request's tables, as stock PHP does. The source is the one being compiled.
template <class Compile>
zend_op_array* compile_here(Source& source, Compile compile) {
    uint32_t function_count = CG(function_table)->nNumUsed;
    uint32_t class_count = CG(class_table)->nNumUsed;
    Numbering outer = std::exchange(numbering, {0, source.first_anonymous_class()});
    zend_op_array* body = compile();
    bool has_anonymous = note_anonymous_classes(source, std::exchange(numbering, outer));
    if (!body) return nullptr;

    if (body->num_dynamic_func_defs > 0 || CG(function_table)->nNumUsed != function_count ||
        CG(class_table)->nNumUsed != class_count) {
        note_origin(body->filename, source);
    }
    if (has_anonymous) {
        note_has_anonymous_classes(source);
        publish_anonymous_classes(CG(class_table), class_count);
    }
    return body;
}

// A second compilation in one request has anonymous classes of its own, and so needs names of its own.
template <class Compile>
zend_op_array* compile_remembered(const Source::Content& content, Ref<Source> known, Compile compile) {
    if (has_anonymous_classes(*known)) {
        known = Source::make_distinct(content, reserve_anonymous_classes(content.text.size()));
    }
    Source& source = begin_compiling(std::move(known));
    zend_op_array* body = compile_here(source, compile);
    end_compiling(source);
    return body;
}

// Opcache compiles with the user's error handler unset. What it reports is held back until the script loads.
zend_op_array* compile_for_opcache(zend_file_handle* file, int type) {
    zend_op_array* body = nullptr;
    divert_errors(&pending_diagnostics());
    bool survived = survives_bailout([&] { body = next_compile_file(file, type); });
    divert_errors(nullptr);
    if (!body) raise_and_clear(pending_diagnostics());
    if (!survived) zend_bailout();
    return body;
}

zend_op_array* load_shared(Source& source, const Script& script) {
    note_origin(script.compiled()->script.main_op_array.filename, source);
    raise(script.diagnostics());
    return zend_accel_load_script(script.compiled(), true);
}

void drop_declared(HashTable& declarations, bool (*is_declared)(zend_string* key, zval* entry)) {
    Bucket* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_BUCKET(&declarations, entry) {
        if (is_declared(entry->key, &entry->val)) zend_hash_del_bucket(&declarations, entry);
    }
    ZEND_HASH_FOREACH_END();
    zend_hash_rehash(&declarations);
}

// The compiler would refuse the names that were imported from this file, so it must not see them.
zend_op_array* load_beside_imports(Source& source) {
    zend_persistent_script* compiled = compile_apart(source, pending_diagnostics(), true);
    if (!compiled && !ends_fatally(pending_diagnostics())) {
        pending_diagnostics().clear();
        return nullptr;
    }
    raise_and_clear(pending_diagnostics());
    drop_declared(compiled->script.function_table, [](zend_string* key, zval* entry) {
        return weft_imported_function(key, Z_FUNC_P(entry)->op_array.filename);
    });
    drop_declared(compiled->script.class_table, [](zend_string* key, zval* entry) {
        const zend_class_entry* type = Z_CE_P(entry);
        return type->ce_flags & ZEND_ACC_ANON_CLASS ? zend_hash_exists(CG(class_table), key)
                                                    : weft_imported_class(key, type->info.user.filename);
    });
    note_origin(compiled->script.main_op_array.filename, source);
    return zend_accel_load_script(compiled, false);
}

// Null if the file is for the ordinary compiler after all.
zend_op_array* load_apart(Ref<Source> known, zend_string* path) {
    Source& source = begin_compiling(std::move(known));
    zend_op_array* body = nullptr;
    if (const Script* script = uses_late_cache() ? cached_file(source, true) : nullptr) {
        body = load_shared(source, *script);
    } else if (weft_has_imports_from(path)) {
        body = load_beside_imports(source);
    }
    end_compiling(source);
    return body;
}

// The name that the compiler will give the code, as a string that no other compilation has.
zend_string* unique_path(zend_file_handle* file) {
    zend_string* path = file->opened_path ? file->opened_path : file->filename;
    if (!ZSTR_IS_INTERNED(path) && !has_origin(path)) return path;
    zend_string* copy = request_string(text_of(path));
    if (file->opened_path) zend_string_release(file->opened_path);
    return file->opened_path = copy;
}

zend_op_array* compile_file(zend_file_handle* file, int type) {
    char* text = nullptr;
    size_t size = 0;
    if (zend_stream_fixup(file, &text, &size) == FAILURE) {
        zend_long message = type == ZEND_REQUIRE ? ZMSG_FAILED_REQUIRE_FOPEN : ZMSG_FAILED_INCLUDE_FOPEN;
        if (!EG(exception)) zend_message_dispatcher(message, ZSTR_VAL(file->filename));
        return nullptr;
    }
    zend_string* path = unique_path(file);
    Source::Content content{Source::Kind::file, text_of(path), {text, size}};
    auto find_source = [&] { return Source::find_or_make(content, reserve_anonymous_classes); };

    uint32_t options = CG(compiler_options);
    bool is_for_opcache = (options & ZEND_COMPILE_DELAYED_BINDING) && !(options & ZEND_COMPILE_PRELOAD);
    if (!(options & (ZEND_COMPILE_DELAYED_BINDING | ZEND_COMPILE_WITHOUT_EXECUTION))) {
        if (cache_may_start() && mentions_threads(content.text)) start_cache();
        if (uses_late_cache() || weft_has_imports_from(path)) {
            if (zend_op_array* body = load_apart(find_source(), path)) return body;
        }
    }
    return compile_remembered(content, find_source(), [&] {
        return is_for_opcache ? compile_for_opcache(file, type) : next_compile_file(file, type);
    });
}

// PHP keeps a little of every closure that it compiles, so a string whose closures go to threads again and again is
// served from the cache. Classes are left out: each evaluation makes anonymous ones anew.
bool is_served_from_cache(const Source& string) {
    const Script* script = string.shared_script();
    return script && uses_late_cache() && script->compiled()->script.class_table.nNumOfElements == 0;
}

zend_op_array* compile_string(zend_string* code, const char* path, zend_compile_position position) {
    Source::Content content{static_cast<Source::Kind>(position), path, text_of(code)};
    Ref<Source> known = Source::find_or_make(content, reserve_anonymous_classes);
    if (is_served_from_cache(*known)) return load_shared(*known, *known->shared_script());
    return compile_remembered(content, std::move(known), [&] { return next_compile_string(code, path, position); });
}

void start_module(int /*module_number*/) {
    reserve_function_numbers();
    next_compile_file = std::exchange(zend_compile_file, compile_file);
    next_compile_string = std::exchange(zend_compile_string, compile_string);
    after_startup<install_error_diversion>();
}

const Component component(Layer::code, {.start_module = start_module});

}  // namespace
}  // namespace weft

void weft_loading_script(void* script, bool from_cache) {
    auto* compiled = static_cast<zend_persistent_script*>(script);
    if (zend_accel_in_shm(compiled)) {
        weft::note_origin(compiled);
    } else if (from_cache) {
        // The file cache gives code that no other thread can reach.
        if (auto source = weft::reread(compiled)) weft::note_origin(compiled->script.main_op_array.filename, *source);
    }
    weft::raise_and_clear(weft::pending_diagnostics());
    weft::publish_anonymous_classes(&compiled->script.class_table, 0);
}
