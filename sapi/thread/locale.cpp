#include "sapi/thread/locale.h"

#include <langinfo.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>

namespace weft {
namespace {

struct Category {
    int number;
    const char* name;
};

// In the order in which libc lists them.
constexpr std::array<Category, 12> categories{{
    {LC_CTYPE, "LC_CTYPE"},
    {LC_NUMERIC, "LC_NUMERIC"},
    {LC_TIME, "LC_TIME"},
    {LC_COLLATE, "LC_COLLATE"},
    {LC_MONETARY, "LC_MONETARY"},
    {LC_MESSAGES, "LC_MESSAGES"},
    {LC_PAPER, "LC_PAPER"},
    {LC_NAME, "LC_NAME"},
    {LC_ADDRESS, "LC_ADDRESS"},
    {LC_TELEPHONE, "LC_TELEPHONE"},
    {LC_MEASUREMENT, "LC_MEASUREMENT"},
    {LC_IDENTIFICATION, "LC_IDENTIFICATION"},
}};

constinit thread_local locale_t own = nullptr;
thread_local std::string own_name;

char* name_in_use(const Category& category) { return nl_langinfo(_NL_LOCALE_NAME(category.number)); }

const char* name_from_environment(const Category& category) {
    for (const char* variable : {"LC_ALL", category.name, "LANG"}) {
        const char* name = std::getenv(variable);
        if (name && *name) return name;
    }
    return "C";
}

// One name if all categories agree, and libc's list of them otherwise.
template <class NameOf>
std::string combined_name(NameOf name_of) {
    std::string first = name_of(categories[0]);
    if (std::ranges::all_of(categories, [&](const Category& each) { return first == name_of(each); })) return first;
    std::string list;
    for (const Category& each : categories) list.append(each.name).append("=").append(name_of(each)).append(";");
    list.pop_back();
    return list;
}

bool change_locale(int mask, const char* name) {
    // Asked for all of "C", libc returns its built-in locale and never frees the base.
    locale_t base = mask == LC_ALL_MASK ? nullptr : duplocale(own ? own : LC_GLOBAL_LOCALE);
    locale_t changed = newlocale(mask, name, base);
    if (!changed) {
        if (base) freelocale(base);
        return false;
    }
    uninstall_locale();
    uselocale(own = changed);
    own_name = combined_name(name_in_use);
    return true;
}

char* set_own_locale(int number, const char* name) {
    const auto* category = std::ranges::find(categories, number, &Category::number);
    if (number == LC_ALL) {
        bool done = !name || change_locale(LC_ALL_MASK, *name ? name : combined_name(name_from_environment).c_str());
        return done ? own_name.data() : nullptr;
    }
    if (category == categories.end()) return nullptr;
    bool done = !name || change_locale(1 << number, *name ? name : name_from_environment(*category));
    return done ? name_in_use(*category) : nullptr;
}

}  // namespace

void install_locale(const std::string& name) {
    if (!own || name != own_name) change_locale(LC_ALL_MASK, name.c_str());
}

void uninstall_locale() {
    uselocale(LC_GLOBAL_LOCALE);
    if (own) freelocale(own);
    own = nullptr;
}

}  // namespace weft

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" char* __real_setlocale(int category, const char* name);

extern "C" char* __wrap_setlocale(int category, const char* name) {
    return weft::own ? weft::set_own_locale(category, name) : __real_setlocale(category, name);
}
// NOLINTEND(bugprone-reserved-identifier)
