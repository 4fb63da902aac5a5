#pragma once

#include <string>
#include <vector>

namespace weft {

// The ini values that a thread takes over from its spawner.
class IniValues {
public:
    // Those in which this thread differs from a new one.
    static IniValues capture();

    // Before the request starts: a php-fpm pool may have disabled functions in the main thread alone.
    void disable_functions() const;
    // After the request has started.
    void apply() const;

private:
    struct Entry {
        std::string name;
        std::string value;
        int changeable_by;
    };
    std::vector<Entry> entries_;
};

// Once for each new thread: turns off the directives that only make sense for a whole script or response.
void pin_thread_directives();

}  // namespace weft
