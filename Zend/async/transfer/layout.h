#pragma once

// What a sender's shapes mean in the receiver.

#include <vector>

#include "Zend/async/insured.h"
#include "Zend/async/transfer/shape.h"

namespace weft::transfer {

// Belongs to one request. A reading that a fatal error cuts short never releases its own.
class Layout final : public Insurance {
public:
    struct Slot {
        uint32_t offset;
        // PHP's mask of the types that need no further check.
        uint32_t allowed;
        const zend_property_info* property;
        // The last class found to suit the property's type.
        const zend_class_entry* accepted = nullptr;
    };

    // Null, with an exception pending, if this runtime lacks the thing or has it in another shape. May run PHP code.
    static Ref<Layout> of(const Ref<Shape>& shape);

    void retain() { holders_++; }
    void release() {
        if (--holders_ == 0) delete this;
    }

    zend_class_entry* type = nullptr;
    zend_object* enum_case = nullptr;
    // In the sender's order.
    std::vector<Slot> slots;
    bool has_unused_slots = false;

private:
    // Keeps the address by which this is found from being reused.
    Ref<Shape> shape_;
    uint32_t holders_ = 1;
};

// Whether the property's type allows the value. Turns an integer into a float where PHP would. Runs no PHP code.
bool suits(const zend_property_info* property, zval* value);
// Throws, and returns false.
bool refuse_misfit(const zend_property_info* property, const char* value_type);

// A first-class callable, still without its $this. False, with an exception pending, if there is no such function.
bool make_named_closure(zval* result, const Shape& name, zend_class_entry* scope, zend_class_entry* called_scope);

}  // namespace weft::transfer
