#pragma once

// Tells a sender what would not cross, and where it sits.

#include <span>

#include "Zend/async/transfer/graph.h"
#include "Zend/async/transfer/message.h"
#include "Zend/async/transfer/survey.h"

namespace weft::transfer {

// The values of one message.
struct Roots {
    // A single value, or the callable that `rest` are the arguments of. Null for a plain list.
    const zval* first = nullptr;
    std::span<const zval> rest;
    const char* first_name = nullptr;
    const char* rest_name = nullptr;

    uint32_t count() const { return (first ? 1 : 0) + rest.size(); }
};

struct Refusal {
    Obstacle obstacle = Obstacle::none;
    // Null when the message as a whole is at fault.
    const zend_refcounted* culprit = nullptr;

    explicit operator bool() const { return obstacle != Obstacle::none; }
};

void throw_refusal(Refusal refusal, const Roots& roots, const Survey& survey, bool brief);

// A ThreadTransferException with no path.
[[gnu::format(printf, 1, 2)]] void throw_transfer_error(const char* format, ...);

}  // namespace weft::transfer
