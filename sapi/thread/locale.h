#pragma once

// The main thread uses the process's locale. Every other thread has its own, which setlocale() changes.

#include <string>

namespace weft {

// Gives this thread a locale of its own. The name is one that `setlocale(LC_ALL, nullptr)` returned.
void install_locale(const std::string& name);

// Before the thread exits.
void uninstall_locale();

}  // namespace weft
