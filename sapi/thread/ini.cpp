#include "sapi/thread/ini.h"

#include <array>
#include <string_view>
#include <utility>

#include "Zend/async/component.h"
#include "Zend/async/php.h"
#include "sapi/thread/host.h"

namespace weft {
namespace {

struct Pinned {
    std::string_view name;
    std::string_view value;
};

constexpr std::array<Pinned, 7> pinned{{
    {"max_execution_time", "0"},
    {"max_input_time", "-1"},
    {"output_buffering", "0"},
    {"output_handler", ""},
    {"zlib.output_compression", "0"},
    {"session.auto_start", "0"},
    {"expose_php", "0"},
}};

// The table that every new thread copies.
HashTable* startup_directives = nullptr;

const Component component(Layer::sapi, {.start_module = [](int) { startup_directives = EG(ini_directives); }});

std::string_view view(const zend_string* text) { return text ? std::string_view(text->val, text->len) : ""; }

zend_ini_entry* directive(HashTable* table, std::string_view name) {
    return static_cast<zend_ini_entry*>(zend_hash_str_find_ptr(table, name.data(), name.size()));
}

bool is_inherited(const zend_ini_entry& entry) {
    const auto* initial = static_cast<zend_ini_entry*>(zend_hash_find_ptr(startup_directives, entry.name));
    if (!initial || (initial->modifiable == entry.modifiable && view(initial->value) == view(entry.value)))
        return false;
    return std::ranges::find(pinned, view(entry.name), &Pinned::name) == pinned.end();
}

}  // namespace

IniValues IniValues::capture() {
    IniValues values;
    // php-fpm sets a pool's values without listing them as modified.
    HashTable* candidates = host_is_cli() || in_thread ? EG(modified_ini_directives) : EG(ini_directives);
    if (!candidates) return values;
    zval* slot = nullptr;
    ZEND_HASH_MAP_FOREACH_VAL(candidates, slot) {
        const auto& entry = *static_cast<zend_ini_entry*>(Z_PTR_P(slot));
        if (!is_inherited(entry)) continue;
        values.entries_.push_back({std::string(view(entry.name)), std::string(view(entry.value)), entry.modifiable});
    }
    ZEND_HASH_FOREACH_END();
    return values;
}

void IniValues::disable_functions() const {
    auto list = std::ranges::find(entries_, "disable_functions", &Entry::name);
    if (list == entries_.end()) return;
    // The table only borrows built-in functions.
    dtor_func_t destructor = std::exchange(CG(function_table)->pDestructor, nullptr);
    zend_disable_functions(list->value.c_str());
    CG(function_table)->pDestructor = destructor;
    CG(copied_functions_count) = zend_hash_num_elements(CG(function_table));
}

void IniValues::apply() const {
    for (const Entry& entry : entries_) {
        zend_ini_entry* own = directive(EG(ini_directives), entry.name);
        zend_alter_ini_entry_chars_ex(own->name, entry.value.data(), entry.value.size(), ZEND_INI_SYSTEM,
                                      ZEND_INI_STAGE_ACTIVATE, true);
        own->modifiable = entry.changeable_by;
    }
}

void pin_thread_directives() {
    for (const auto& [name, value] : pinned) {
        zend_ini_entry* entry = directive(EG(ini_directives), name);
        if (!entry || view(entry->value) == value) continue;
        if (entry->value) zend_string_release(entry->value);
        entry->value = zend_string_init(value.data(), value.size(), true);
        if (!entry->on_modify) continue;
        entry->on_modify(entry, entry->value, entry->mh_arg1, entry->mh_arg2, entry->mh_arg3, ZEND_INI_STAGE_STARTUP);
    }
}

}  // namespace weft
