#pragma once

// The tree of scopes, coroutines and threads that describe() returns and a deadlock prints.

#include <string>

#include "Zend/async/core/clock.h"
#include "Zend/async/scheduler/location.h"

namespace weft {

class Report {
public:
    void line(size_t depth, const std::string& text);
    const std::string& text() const { return text_; }

    static std::string place(const Location& location);
    // Such as "40 ms" or "12.5 s".
    static std::string duration(Nanoseconds time);

private:
    std::string text_;
};

// Set by the thread layer: adds the threads and pools that this thread has started.
inline void (*describe_threads)(Report& report) = nullptr;

// This thread's own. No PHP code.
void describe_scopes(Report& report);

std::string describe_all();

void print_deadlock_report();

}  // namespace weft
