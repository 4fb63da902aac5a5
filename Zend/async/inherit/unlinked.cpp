// Lets this layer link until the transfer engine has its own definitions.

#include "Zend/async/transfer/message.h"

namespace weft {

[[gnu::weak]] Message Message::pack(std::span<const zval>, const PackOptions&) {
    zend_throw_error(nullptr, "Values cannot cross yet");
    return {};
}
[[gnu::weak]] bool Message::copy(zval*) const { return false; }
[[gnu::weak]] void Message::discard_block() {}

}  // namespace weft
