#include "ext/opcache/late_cache.h"

#include <absl/base/dynamic_annotations.h>
#include <sys/mman.h>

#include <atomic>
#include <cstring>
#include <utility>

#include "Zend/async/code/hooks.h"
#include "Zend/async/code/shared_memory.h"
#include "Zend/async/component.h"

extern "C" {
#include "main/SAPI.h"
}

bool weft_cache_started_late = false;

namespace weft {
namespace {

constexpr size_t string_allowance = 4 << 20;

// Written only while the process has one request.
bool may_start = false;

std::atomic<size_t> string_bytes{0};
std::atomic<bool> is_full{false};

void locate_cache() {
    if (!accel_startup_ok || file_cache_only) return;
    if (cache_size == 0) {
        cache_start = reinterpret_cast<uintptr_t>(ZSMMG(shared_segments)[0]->p);
        cache_size = ZSMMG(shared_segments)[0]->end;
        ABSL_ANNOTATE_BENIGN_RACE_SIZED(
            ZSMMG(shared_segments)[0]->p, ZSMMG(shared_segments)[0]->size,
            "Upstream's opcache reads without its lock, behind fences that are not followed");
    }
    cache_is_pinned = ZCG(counted);
}

// Opcache ends the process if it cannot have its memory; we would rather go without.
bool can_map(size_t size) {
    void* trial = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size) == 0;
}

// The hash shows the version of each file that was loaded last. Needs the lock.
void list_script(zend_persistent_script* compiled) {
    compiled->corrupted = false;
    zend_accel_hash_update(&ZCSG(hash), compiled->script.filename, false, compiled);
}

zend_result (*next_post_startup)() = nullptr;

// The late cache has no JIT. Scripts that test the setting for truth must find it false, as without opcache.
zend_result hide_jit_setting() {
    auto* setting = static_cast<zend_ini_entry*>(zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("opcache.jit")));
    if (setting && may_start && !cfg_get_entry(ZEND_STRL("opcache.jit"))) {
        setting->value = ZSTR_EMPTY_ALLOC();
        setting->on_modify = [](zend_ini_entry* entry, zend_string* value, void* offset, void* globals, void*,
                                int stage) -> int {
            return ZSTR_LEN(value) == 0 ? OnUpdateString(entry, value, offset, globals, nullptr, stage) : FAILURE;
        };
        setting->on_modify(setting, setting->value, setting->mh_arg1, setting->mh_arg2, nullptr,
                           ZEND_INI_STAGE_STARTUP);
    }
    return next_post_startup ? next_post_startup() : SUCCESS;
}

void start_module(int /*module_number*/) {
    next_post_startup = std::exchange(zend_post_startup_cb, hide_jit_setting);
    may_start = strcmp(sapi_module.name, "cli") == 0 && !cfg_get_entry(ZEND_STRL("opcache.enable_cli"));
}

const Component component(Layer::code, {.start_module = start_module});

}  // namespace

bool cache_may_start() { return may_start && ZCG(enabled); }

void start_cache() {
    if (cache_may_start()) {
        const zend_accel_directives& settings = ZCG(accel_directives);
        bool fits = settings.interned_strings_buffer << 20 < settings.memory_consumption / 2;
        if (fits && !CG(multibyte) && can_map(settings.memory_consumption)) {
            weft_cache_started_late = true;
            accel_start_late();
        }
    }
    // A thread may be running from here on.
    if (may_start) may_start = false;
    locate_cache();
}

bool uses_late_cache() { return weft_cache_started_late && ZCG(accelerator_enabled); }

bool cache_has_room(bool for_file) {
    return uses_late_cache() && !is_full && (for_file || string_bytes < string_allowance);
}

zend_persistent_script* store_in_cache(zend_persistent_script* compiled, bool is_file) {
    SHM_UNPROTECT();
    zend_shared_alloc_lock();
    zend_shared_alloc_init_xlat_table();
    size_t size = zend_accel_script_persist_calc(compiled, true);
    // Never used before, so already zero.
    ZCG(mem) = size + 64 <= zend_shared_alloc_get_free_memory() ? zend_shared_alloc_aligned(size) : nullptr;
    zend_persistent_script* stored = nullptr;
    if (ZCG(mem)) {
        zend_shared_alloc_clear_xlat_table();
        stored = zend_accel_script_persist(compiled, true);
        stored->dynamic_members.memory_consumption = stored->size;
        stored->dynamic_members.last_used = ZCG(request_time);
        ++ZCSG(misses);
        if (is_file) list_script(stored);
        if (!is_file) string_bytes += size;
    } else {
        is_full = ZSMMG(memory_exhausted) = true;
    }
    zend_shared_alloc_destroy_xlat_table();
    zend_shared_alloc_unlock();
    SHM_PROTECT();
    return stored;
}

void extend_to_cache() {
    if (accel_startup_ok) zend_map_ptr_extend(ZCSG(map_ptr_last));
}

void note_cache_hit(zend_persistent_script* compiled) {
    SHM_UNPROTECT();
    std::atomic_ref(ZCSG(hits)).fetch_add(1, std::memory_order_relaxed);
    std::atomic_ref(compiled->dynamic_members.hits).fetch_add(1, std::memory_order_relaxed);
    if (compiled->corrupted || zend_accel_hash_find(&ZCSG(hash), compiled->script.filename) != compiled) {
        zend_shared_alloc_lock();
        list_script(compiled);
        zend_shared_alloc_unlock();
    }
    SHM_PROTECT();
}

}  // namespace weft
