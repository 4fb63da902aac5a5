// libc reads the process's environment in any thread, without a lock and without our getenv(). Its own putenv() frees
// the table that such a reader is in, so the linker sends PHP's calls here, where no table is ever freed.

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <span>
#include <vector>

namespace {

std::span<char*> entries() {
    size_t count = 0;
    while (environ && environ[count]) count++;
    return {environ, count};
}

// Each table is twice the size of the one before, so the old ones together take less than the newest.
std::vector<char*>& table_with_room(size_t slots) {
    static auto& tables = *new std::vector<std::vector<char*>>;
    if (tables.empty() || tables.back().size() < slots) tables.emplace_back(2 * slots);
    return tables.back();
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" int __real_putenv(char* entry);

// PHP holds its environment lock.
extern "C" int __wrap_putenv(char* entry) {
    const std::span<char*> present = entries();
    const size_t name_length = std::strcspn(entry, "=");
    const auto has_its_name = [&](const char* other) { return std::strncmp(other, entry, name_length + 1) == 0; };
    // libc removes and replaces in place.
    if (!entry[name_length] || std::ranges::any_of(present, has_its_name)) return __real_putenv(entry);

    std::vector<char*>& table = table_with_room(present.size() + 2);
    if (table.data() != environ) std::ranges::copy(present, table.begin());
    table[present.size() + 1] = nullptr;
    std::atomic_ref(table[present.size()]).store(entry, std::memory_order_release);
    std::atomic_ref(environ).store(table.data(), std::memory_order_release);
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)
