#pragma once

// Holds back what the compiler reports, so that no error handler runs in the middle of a shared compilation and every
// runtime that loads the result hears the same.

#include <cstdint>
#include <string>
#include <vector>

namespace weft {

struct Diagnostic {
    int type;
    std::string path;
    uint32_t line;
    std::string message;
};

using Diagnostics = std::vector<Diagnostic>;

// Until it is called again with null, this thread's errors are added to `list` and not shown. The user's handler must
// be unset meanwhile. A fatal error is added too, and then bails out.
void divert_errors(Diagnostics* list);

// Raises each in turn. Runs the user's handler, and bails out at a fatal one.
void raise(const Diagnostics& diagnostics);
// The same, for a list that must not be left behind by a bailout. Empties it.
void raise_and_clear(Diagnostics& diagnostics);

// Once, when every extension has started.
void install_error_diversion();

}  // namespace weft
