#pragma once

namespace weft {

// Prints where each coroutine was spawned, and what it waits for.
void print_deadlock_report();

}  // namespace weft
