#pragma once

#include <array>

#include "Zend/async/core/ref.h"
#include "Zend/async/transfer/message.h"

namespace weft {

// An immutable copy of a request's superglobals. A thread builds each from it when its code first uses that one.
class Superglobals : public Shared {
public:
    static constexpr size_t count = 7;

    ~Superglobals() override;

    // Costs a few look-ups, unless one of them has changed since the last call.
    static Ref<Superglobals> capture();
    // Once for each new thread.
    static void make_lazy();
    // Must outlive the request that is about to start.
    void install();

private:
    static bool build(zend_string* name);

    // Empty where the thread had not built its own, and `inherited_` has it.
    std::array<Message, count> values_;
    Ref<Superglobals> inherited_;
};

}  // namespace weft
