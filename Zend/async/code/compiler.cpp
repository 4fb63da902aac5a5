#include "Zend/async/code/compiler.h"

#include <atomic>
#include <utility>

#include "Zend/async/code/bailout.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/text.h"

namespace weft {
namespace {

// Opcache's options: nothing that this request has declared finds its way into the code.
constexpr uint32_t portable_options = ZEND_COMPILE_HANDLE_OP_ARRAY | ZEND_COMPILE_DELAYED_BINDING |
                                      ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION | ZEND_COMPILE_IGNORE_OTHER_FILES |
                                      ZEND_COMPILE_IGNORE_OBSERVER | WEFT_COMPILE_UNBOUND_PARENTS;

// The main thread counts up from zero, as stock PHP does. Everything else takes ranges from the upper half.
uint32_t reserve_numbers(size_t text_size) {
    constexpr size_t shortest_class = sizeof("class A{}") - 1;
    static std::atomic<uint32_t> next{0};
    return next.fetch_add(text_size / shortest_class) | 1U << 31;
}

// The built-in functions alone: the compiler specialises calls to them.
constinit thread_local HashTable* builtin_functions = nullptr;

HashTable* scratch_functions() {
    if (builtin_functions) return builtin_functions;
    auto* table = static_cast<HashTable*>(emalloc(sizeof(HashTable)));
    zend_hash_init(table, EG(persistent_functions_count), nullptr, nullptr, false);
    zend_hash_real_init_mixed(table);
    Bucket* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_BUCKET(CG(function_table), entry) {
        if (Z_FUNC(entry->val)->type != ZEND_INTERNAL_FUNCTION) break;
        _zend_hash_append_ptr(table, entry->key, Z_PTR(entry->val));
    }
    ZEND_HASH_FOREACH_END();
    return builtin_functions = table;
}

// Sets which superglobals are still to be built, one bit each, and returns the previous setting.
uint64_t exchange_armed_superglobals(uint64_t armed) {
    uint64_t previous = 0;
    uint64_t bit = 1;
    zval* entry = nullptr;
    ZEND_HASH_MAP_FOREACH_VAL(CG(auto_globals), entry) {
        if (std::exchange(static_cast<zend_auto_global*>(Z_PTR_P(entry))->armed, (armed & bit) != 0)) previous |= bit;
        bit <<= 1;
    }
    ZEND_HASH_FOREACH_END();
    return previous;
}

zend_op_array* compile_text(const Source& source) {
    const std::string& text = source.text();
    if (source.kind() != Source::Kind::file) {
        zend_string* code = request_string(text);
        zend_op_array* body =
            next_compile_string(code, source.path().c_str(), static_cast<zend_compile_position>(source.kind()));
        zend_string_release(code);
        return body;
    }
    // With a buffer in place the scanner opens nothing. It tells its open files apart by their `handle`.
    zend_file_handle file{};
    file.type = ZEND_HANDLE_STREAM;
    file.handle.stream.handle = &file;
    file.filename = request_string(source.path());
    file.len = text.size();
    file.buf = static_cast<char*>(ecalloc(1, text.size() + ZEND_MMAP_AHEAD));
    text.copy(file.buf, text.size());
    zend_op_array* body = next_compile_file(&file, ZEND_INCLUDE);
    zend_destroy_file_handle(&file);
    return body;
}

zend_persistent_script* gather(zend_op_array* body, HashTable* functions, uint32_t builtin_count, HashTable* classes) {
    zend_persistent_script* compiled = create_persistent_script();
    compiled->script.main_op_array = *body;
    compiled->script.filename = zend_string_copy(body->filename);
    zend_string_hash_val(compiled->script.filename);
    efree(body);
    zend_accel_move_user_functions(functions, functions->nNumUsed - builtin_count, &compiled->script);
    zend_accel_move_user_classes(classes, classes->nNumUsed, &compiled->script);
    zend_accel_build_delayed_early_binding_list(compiled);
    zend_accel_finalize_delayed_early_binding_list(compiled);
    return compiled;
}

// Swaps the engine's state with this, which starts as what a compilation apart needs.
struct CompilerState {
    HashTable* functions;
    HashTable* classes;
    uint32_t options;
    uint32_t definition_counter;
    Numbering numbers;
    zval error_handler{};
    bool records_errors = false;
    bool collects_garbage = false;

    void swap() {
        std::swap(CG(function_table), functions);
        std::swap(CG(class_table), classes);
        std::swap(CG(compiler_options), options);
        std::swap(CG(rtd_key_counter), definition_counter);
        std::swap(numbering, numbers);
        std::swap(EG(user_error_handler), error_handler);
        std::swap(EG(record_errors), records_errors);
        collects_garbage = gc_enable(collects_garbage);
    }
};

}  // namespace

uint32_t reserve_anonymous_classes(size_t text_size) {
    return tsrm_is_main_thread() ? CG(rtd_key_counter) : reserve_numbers(text_size);
}

bool note_anonymous_classes(const Source& source, Numbering reached) {
    uint32_t count = reached.anonymous_class - source.first_anonymous_class();
    CG(rtd_key_counter) += count;
    return count > 0;
}

zend_persistent_script* compile_apart(const Source& source, Diagnostics& diagnostics, bool build_superglobals) {
    HashTable* functions = nullptr;
    HashTable classes;
    zend_hash_init(&classes, 0, nullptr, nullptr, false);
    CompilerState state{};
    zend_execute_data* frame = EG(current_execute_data);
    zend_persistent_script* compiled = nullptr;
    uint64_t armed = build_superglobals ? 0 : exchange_armed_superglobals(0);

    divert_errors(&diagnostics);
    bool survived = survives_bailout([&] {
        functions = scratch_functions();
        state = {functions,
                 &classes,
                 CG(compiler_options) | portable_options,
                 reserve_numbers(source.text().size()),
                 {0, source.first_anonymous_class()}};
        state.swap();
        uint32_t builtin_count = functions->nNumUsed;
        if (zend_op_array* body = compile_text(source)) compiled = gather(body, functions, builtin_count, &classes);
    });
    divert_errors(nullptr);

    if (functions) state.swap();
    if (compiled) note_anonymous_classes(source, state.numbers);
    if (!build_superglobals) exchange_armed_superglobals(armed);
    EG(current_execute_data) = frame;
    if (!survived) forget_compiler_tables();
    if (survived) zend_hash_destroy(&classes);
    if (survived && !compiled) zend_clear_exception();
    return compiled;
}

void free_compiler_tables() {
    if (!builtin_functions) return;
    zend_hash_destroy(builtin_functions);
    efree(std::exchange(builtin_functions, nullptr));
}

void forget_compiler_tables() { builtin_functions = nullptr; }

}  // namespace weft

zend_ast_attr weft_next_declaration() { return ++weft::numbering.declaration; }

uint32_t weft_next_anonymous_class() { return weft::numbering.anonymous_class++; }
