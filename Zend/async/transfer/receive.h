#pragma once

#include <span>

#include "Zend/async/transfer/envelope.h"

namespace weft::transfer {

// Makes a message's values in this thread, all or none. May run PHP code. The envelope stays the caller's, though it
// is of no further use if `consumes`. `constants` are the values of its companion, when it has_constants.
bool receive(Envelope& envelope, std::span<zval> targets, const zval* constants, bool consumes);

}  // namespace weft::transfer
