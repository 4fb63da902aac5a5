#pragma once

#include <utility>

#include "Zend/async/core/list.h"
#include "Zend/async/request_allocator.h"

namespace weft {

// The end of the request deletes each of these that is left.
class Insurance : public Link, public InRequestMemory {
public:
    Insurance();
    virtual ~Insurance() = default;
};

// Holds an owner of process memory for a C frame or a Wait, across a wait or a call of PHP code.
// A fatal error skips their destructors, so the end of the request runs this one. It must own no PHP value.
template <class Owner>
class Insured {
public:
    explicit Insured(Owner owner) : covered_(new Covered(std::move(owner))) {}
    Insured(const Insured&) = delete;
    Insured& operator=(const Insured&) = delete;
    ~Insured() { delete covered_; }

    Owner& get() const { return covered_->owner; }
    // For an owner that is itself a pointer.
    Owner& operator->() const { return get(); }

private:
    struct Covered final : Insurance {
        explicit Covered(Owner held) : owner(std::move(held)) {}
        Owner owner;
    };

    Covered* const covered_;
};

}  // namespace weft
