#include "sapi/thread/environment.h"

#include <unistd.h>

#include <cstring>
#include <string_view>

#include "Zend/async/component.h"
#include "sapi/thread/hooks.h"

namespace weft {
namespace {

// Each holds a reference.
constinit thread_local Environment* own = nullptr;
constinit thread_local Environment* copy_of_process = nullptr;

void replace(Environment*& holder, Ref<Environment> replacement) {
    Ref<Environment>::adopt(std::exchange(holder, replacement.leak())).reset();
}

char* const* current_table() { return own ? own->table() : environ; }

bool defines(const char* entry, std::string_view name) {
    return std::strncmp(entry, name.data(), name.size()) == 0 && entry[name.size()] == '=';
}

std::vector<std::string> entries_except(std::string_view name) {
    std::vector<std::string> entries;
    for (char* const* entry = current_table(); entry && *entry; entry++) {
        if (!defines(*entry, name)) entries.emplace_back(*entry);
    }
    return entries;
}

const Component component(Layer::sapi, {.after_request = [] { replace(copy_of_process, {}); }});

}  // namespace

Environment::Environment(std::vector<std::string> entries) : entries_(std::move(entries)) {
    for (std::string& entry : entries_) table_.push_back(entry.data());
    table_.push_back(nullptr);
}

Ref<Environment> Environment::capture() {
    if (own) return own;
    if (!copy_of_process) replace(copy_of_process, make_shared<Environment>(entries_except("")));
    return copy_of_process;
}

void Environment::install() { replace(own, this); }

const Environment* Environment::installed() { return own; }

void uninstall_environment() { replace(own, {}); }

}  // namespace weft

bool weft_putenv(const char* setting) {
    using namespace weft;
    replace(copy_of_process, {});
    if (!own) return false;
    std::string_view name(setting, std::strcspn(setting, "="));
    std::vector<std::string> entries = entries_except(name);
    if (setting[name.size()] == '=') entries.emplace_back(setting);
    make_shared<Environment>(std::move(entries))->install();
    return true;
}

// Takes the place of libc's, so that libraries such as curl and libpq read the calling thread's environment too.
extern "C" [[gnu::visibility("default")]] char* getenv(const char* name) noexcept {
    std::string_view wanted(name);
    for (char* const* entry = weft::current_table(); entry && *entry; entry++) {
        if (weft::defines(*entry, wanted)) return *entry + wanted.size() + 1;
    }
    return nullptr;
}
