#pragma once

namespace weft {

// Defines STDIN, STDOUT and STDERR for a thread. Each takes a descriptor only when it is first used.
void define_standard_streams();

}  // namespace weft
