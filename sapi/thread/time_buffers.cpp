// Opcache formats times with two calls of libc's that share one buffer among all threads.

#include <array>
#include <ctime>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
extern "C" tm* __wrap_localtime(const time_t* time) {
    static thread_local tm parts;
    tzset();
    return localtime_r(time, &parts);
}

extern "C" char* __wrap_asctime(const tm* parts) {
    static thread_local std::array<char, sizeof "Thu Jan  1 00:00:00 1970\n"> text;
    return asctime_r(parts, text.data());
}
// NOLINTEND(bugprone-reserved-identifier)
