#include "Zend/async/code/catalog.h"

#include "Zend/async/code/bailout.h"
#include "Zend/async/code/compiler.h"
#include "Zend/async/code/declarations.h"
#include "Zend/async/code/reread.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"
#include "ext/opcache/late_cache.h"

namespace weft {
namespace {

// One of the two is set at first; the source of a script that opcache compiled is made on demand.
struct Origin {
    Ref<Source> source;
    zend_persistent_script* compiled = nullptr;
};

struct Use {
    Ref<Source> source;
    const Script* script = nullptr;
    std::unique_ptr<Script> private_script;
    bool has_anonymous_classes = false;
};

constexpr size_t first_sweep = 256;

struct Catalog {
    // Each key holds a reference to its string, so that its address is not reused.
    absl::flat_hash_map<zend_string*, Origin> origins;
    absl::flat_hash_map<const Source*, Use> uses;
    // Where the functions of a string that was compiled for this request alone lie, by their path.
    absl::flat_hash_map<zend_string*, zend_arena*> arenas;
    std::vector<Ref<Source>> compiling;
    Diagnostics diagnostics;
    size_t sweep_at = first_sweep;
    bool expects_overrides = false;
};

constinit thread_local Catalog* current = nullptr;

Catalog& catalog() {
    if (!current) current = new Catalog;
    return *current;
}

void free_private_script(Use& use) {
    free_persistent_script(use.private_script->compiled(), true);
    use.private_script.reset();
    use.script = nullptr;
}

// Lets go of sources whose code is gone, so that a loop of evals stays level. Closures and functions count their
// owners and so outlive their script; classes stay for the whole request anyway.
void sweep(Catalog& all) {
    for (auto entry = all.uses.begin(); entry != all.uses.end();) {
        Use& use = entry->second;
        bool is_spare = use.private_script && use.private_script->compiled()->script.class_table.nNumOfElements == 0;
        if (is_spare) free_private_script(use);
        auto visited = entry++;
        if (is_spare) all.uses.erase(visited);
    }
    absl::erase_if(all.origins, [&](const auto& entry) {
        zend_string* path = entry.first;
        if (ZSTR_IS_INTERNED(path) || GC_REFCOUNT(path) > 1) return false;
        if (auto arena = all.arenas.extract(path)) zend_arena_destroy(arena.mapped());
        zend_string_release(path);
        return true;
    });
    all.sweep_at = std::max(first_sweep, 2 * all.origins.size());
}

Origin& origin_of(zend_string* path) {
    auto [entry, is_new] = catalog().origins.try_emplace(path);
    if (is_new) zend_string_addref(path);
    return entry->second;
}

void sweep_if_due() {
    if (catalog().origins.size() >= catalog().sweep_at) sweep(catalog());
}

Use& use_of(Source& source) {
    Use& use = catalog().uses[&source];
    if (!use.source) use.source = &source;
    return use;
}

// What came of one compilation: a script for everyone, or the code still in request memory, or neither.
struct Attempt {
    const Script* shared = nullptr;
    zend_persistent_script* unshared = nullptr;
};

Attempt compile_and_share(Source& source, Diagnostics& diagnostics, bool build_superglobals) {
    if (const Script* made_meanwhile = source.shared_script()) return {made_meanwhile};
    if (source.compiled()) return {source.share(std::make_unique<Script>(source.compiled(), Diagnostics{}))};
    zend_persistent_script* compiled = compile_apart(source, diagnostics, build_superglobals);
    if (!compiled) return {};
    zend_persistent_script* stored = store_in_cache(compiled, source.kind() == Source::Kind::file);
    if (!stored) return {nullptr, compiled};
    return {source.share(std::make_unique<Script>(stored, std::exchange(diagnostics, {})))};
}

// PHP keeps each function that it compiles, and its run-time cache, until the request ends. A worker that is sent ever
// new evaluated closures must not, so they get an arena that goes with the last of them.
zend_persistent_script* compile_string_apart(const Source& source, Diagnostics& diagnostics, bool build_superglobals) {
    constexpr size_t arena_size = 1024;
    zend_arena* lasting = std::exchange(CG(arena), zend_arena_create(arena_size));
    zend_persistent_script* compiled = compile_apart(source, diagnostics, build_superglobals);
    zend_arena* arena = std::exchange(CG(arena), lasting);
    if (!compiled) {
        zend_arena_destroy(arena);
        return nullptr;
    }
    for_each_function(compiled, [&](zend_op_array* function) {
        if (!(function->fn_flags & ZEND_ACC_CLOSURE)) return;
        void* cache = zend_arena_calloc(&arena, 1, function->cache_size);
        ZEND_MAP_PTR_INIT(function->run_time_cache, static_cast<void**>(cache));
    });
    catalog().arenas.emplace(compiled->script.main_op_array.filename, arena);
    return compiled;
}

Attempt attempt_script(Source& source, bool build_superglobals) {
    if (const Script* shared = source.shared_script()) return {shared};
    Diagnostics& diagnostics = pending_diagnostics();
    Attempt attempt;
    if (source.compiled() || cache_has_room(source.kind() == Source::Kind::file)) {
        source.compile_lock().lock();
        bool survived = survives_bailout([&] { attempt = compile_and_share(source, diagnostics, build_superglobals); });
        source.compile_lock().unlock();
        if (!survived) zend_bailout();
    } else if (source.kind() == Source::Kind::file) {
        attempt.unshared = compile_apart(source, diagnostics, build_superglobals);
    } else {
        attempt.unshared = compile_string_apart(source, diagnostics, build_superglobals);
    }
    if (ends_fatally(diagnostics)) raise_and_clear(diagnostics);
    diagnostics.clear();
    return attempt;
}

// Opcache moves what it preloads into one script, where keys are unique only within a file.
zend_op_array* find_preloaded_function(const Source& source, FunctionKey key) {
    using Index = absl::flat_hash_map<std::pair<std::string_view, FunctionKey>, zend_op_array*>;
    if (!source.compiled() || !ZCSG(preload_script)) return nullptr;
    static const Index* index = [] {
        auto* all = new Index;
        for_each_function(ZCSG(preload_script), [&](zend_op_array* function) {
            all->try_emplace({text_of(function->filename), key_of(function)}, function);
        });
        return all;
    }();
    auto found = index->find(std::pair{std::string_view(source.path()), key});
    return found == index->end() ? nullptr : found->second;
}

zend_persistent_script* preloaded_script_of(zend_string* path) {
    if (!zend_accel_in_shm(path) || !ZCSG(preload_script)) return nullptr;
    for (zend_persistent_script** script = ZCSG(saved_scripts); *script; ++script) {
        if (zend_string_equals((*script)->script.filename, path)) return *script;
    }
    return nullptr;
}

void free_request_memory() {
    // Ordinarily the heap is about to be thrown away whole.
    if (!ZEND_DEBUG && is_zend_mm()) return;
    free_compiler_tables();
    if (!current) return;
    for (auto& [source, use] : current->uses) {
        if (use.private_script) free_private_script(use);
    }
    for (auto& [path, origin] : std::exchange(current->origins, {})) zend_string_release(path);
}

void forget_request() {
    forget_compiler_tables();
    if (current) {
        for (auto& [path, arena] : current->arenas) zend_arena_destroy(arena);
    }
    delete std::exchange(current, nullptr);
}

const Component component(Layer::code, {.end_request = free_request_memory, .after_request = forget_request});

}  // namespace

Source* source_of(zend_string* path) {
    Catalog& all = catalog();
    auto found = all.origins.find(path);
    if (found != all.origins.end()) {
        Origin& origin = found->second;
        if (!origin.source) origin.source = Source::of_compiled(origin.compiled, text_of(path));
        return origin.source.get();
    }
    if (path == CG(compiled_filename) && !all.compiling.empty()) {
        return (origin_of(path).source = all.compiling.back()).get();
    }
    zend_persistent_script* preloaded = preloaded_script_of(path);
    return preloaded ? (origin_of(path).source = Source::of_compiled(preloaded, text_of(path))).get() : nullptr;
}

void note_origin(zend_string* path, Source& source) { origin_of(path) = {&source, source.compiled()}; }

void note_origin(zend_persistent_script* compiled) {
    Origin& origin = origin_of(compiled->script.main_op_array.filename);
    if (!origin.source) origin.compiled = compiled;
}

bool has_origin(zend_string* path) { return catalog().origins.contains(path); }

zend_persistent_script* optimized_script_of(zend_string* path) {
    auto found = catalog().origins.find(path);
    return found == catalog().origins.end() ? nullptr : found->second.compiled;
}

Source& begin_compiling(Ref<Source> source) {
    sweep_if_due();
    return *catalog().compiling.emplace_back(std::move(source));
}

// An error handler may wait, so the entry need not be the last.
void end_compiling(const Source& source) {
    auto& compiling = catalog().compiling;
    compiling.erase(
        std::find_if(compiling.begin(), compiling.end(), [&](auto& held) { return held.get() == &source; }));
}

bool has_anonymous_classes(const Source& source) {
    auto found = catalog().uses.find(&source);
    return found != catalog().uses.end() && found->second.has_anonymous_classes;
}

void note_has_anonymous_classes(Source& source) { use_of(source).has_anonymous_classes = true; }

const Script* cached_file(Source& source, bool build_superglobals) {
    if (const Script* script = source.shared_script()) {
        note_cache_hit(script->compiled());
        return script;
    }
    if (!cache_has_room(true)) return nullptr;
    Attempt attempt = attempt_script(source, build_superglobals);
    if (attempt.unshared) free_persistent_script(attempt.unshared, true);
    return attempt.shared;
}

const Script* runnable_script_of(Source& source) {
    if (auto found = catalog().uses.find(&source); found != catalog().uses.end() && found->second.script) {
        return found->second.script;
    }
    sweep_if_due();
    bool needs_plain_copy = catalog().expects_overrides && source.compiled() && is_overridden(source.compiled());
    Ref<Source> plain = needs_plain_copy ? reread(source.compiled()) : nullptr;
    Attempt attempt = attempt_script(plain ? *plain : source, false);
    if (!attempt.shared && !attempt.unshared) return nullptr;
    Use& use = use_of(source);
    if (attempt.unshared) use.private_script = std::make_unique<Script>(attempt.unshared, Diagnostics{});
    const Script* script = use.script = attempt.shared ? attempt.shared : use.private_script.get();
    use.has_anonymous_classes |= !script->inner_classes().empty();

    extend_to_cache();
    note_origin(script->compiled()->script.main_op_array.filename, source);
    uint32_t first_added = CG(class_table)->nNumUsed;
    for (const Bucket* entry : script->inner_classes()) add_class(entry->key, Z_CE(entry->val));
    publish_anonymous_classes(CG(class_table), first_added);
    return script;
}

void expect_overrides() {
    catalog().expects_overrides = true;
    for (auto& [source, use] : catalog().uses) {
        if (source->compiled() && !use.private_script) use.script = nullptr;
    }
}

zend_op_array* runnable_function(Source& source, FunctionKey key) {
    const Script* script = runnable_script_of(source);
    if (!script) return nullptr;
    zend_op_array* function = script->find_function(key);
    return function ? function : find_preloaded_function(source, key);
}

bool add_class(zend_string* key, zend_class_entry* type) {
    if (!zend_hash_add_ptr(CG(class_table), key, type)) return false;
    if (!(type->ce_flags & ZEND_ACC_IMMUTABLE)) ++type->refcount;
    return true;
}

Diagnostics& pending_diagnostics() { return catalog().diagnostics; }

}  // namespace weft
