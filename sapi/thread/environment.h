#pragma once

// The main thread uses the process's environment. Every other thread has its own.

#include <string>
#include <vector>

#include "Zend/async/core/ref.h"

namespace weft {

// An immutable list of NAME=value entries.
class Environment : public Shared {
public:
    explicit Environment(std::vector<std::string> entries);

    // This thread's, as it is now.
    static Ref<Environment> capture();
    // Makes it this thread's own, in place of any other.
    void install();
    // Null on the main thread.
    static const Environment* installed();

    // Laid out like `environ`.
    char* const* table() const { return table_.data(); }

private:
    std::vector<std::string> entries_;
    std::vector<char*> table_;
};

// Called last in a thread, once no library can still ask for a variable.
void uninstall_environment();

}  // namespace weft
