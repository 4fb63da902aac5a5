#pragma once

// The host is the SAPI that started the process. It knows one request, on the main thread.

#include <string_view>

namespace weft {

// Where a thread's output and log lines go when the host is a web server.
class Console {
public:
    virtual void write(std::string_view text) = 0;
    virtual void log(std::string_view line, int severity) = 0;

protected:
    ~Console() = default;
};

// Set during a thread's request.
inline constinit thread_local Console* thread_console = nullptr;

// True on the threads that we start, from their first instruction.
inline constinit thread_local bool in_thread = false;

bool host_is_cli();

// Keeps threads out of the host's callbacks. Called on the main thread, before the first thread starts.
void shield_host();

}  // namespace weft
