#pragma once

// How a sender describes its classes, enum cases and named functions to other runtimes.

#include <string>
#include <vector>

#include "Zend/async/core/ref.h"
#include "Zend/async/transfer/transferable.h"

namespace weft::transfer {

// How the objects of a class cross.
enum class Crossing : uint8_t {
    never,
    properties,
    exception,
    serialized,
    enum_case,
    closure,
    weak_reference,
    weak_map,
    handle,
};

Crossing crossing_of(const zend_class_entry* type);
const Transferable* transferable(const zend_class_entry* type);
zend_class_entry* weak_map_class();

// What tells a property from the others of its object: its name, and its class too if it is private.
std::string property_key(const zend_property_info* property);
// The properties that have a slot in the object, in slot order.
std::vector<const zend_property_info*> stored_properties(const zend_class_entry* type);

// Immutable once described.
struct Shape : Shared {
    enum class Of : uint8_t { instances, scope, enum_case, function };

    Of of = Of::instances;
    Crossing crossing = Crossing::never;
    // Of the class or function.
    std::string name;
    std::string case_name;
    // Of a method. A magic one is whatever __call() or __callStatic() makes of its name.
    bool is_static = false;
    bool is_magic = false;
    std::vector<std::string> property_keys;
};

// A sender's notes on one thing that it has described. They last as long as its request.
struct Description {
    Ref<Shape> shape;
    // The message that last had the shape attached, and where.
    mutable uint64_t message = 0;
    mutable uint32_t attachment = 0;
};

struct ClassNotes {
    Crossing crossing = Crossing::never;
    const Transferable* how = nullptr;
    std::vector<uint32_t> property_offsets;
    Description instances;
    // As the scope of a closure, which asks nothing of the class's properties.
    Description scope;
};

ClassNotes& notes_on(const zend_class_entry* type);
Description& describe_case(zend_object* enum_case);
Ref<Shape> describe_function(const zend_function* function);

}  // namespace weft::transfer
