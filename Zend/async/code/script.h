#pragma once

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <unordered_map>
#include <vector>

#include "Zend/async/code/diagnostics.h"
#include "Zend/async/code/source.h"
#include "ext/opcache/accelerator.h"

namespace weft {

FunctionKey key_of(const zend_op_array* function);

// Tells apart the classes of one name in one source. The same before and after linking.
struct ClassKey {
    uint32_t line = 0;
    FunctionKey first_method = 0;

    bool operator==(const ClassKey&) const = default;
};

ClassKey key_of(const zend_class_entry* type);

// Calls `visit` for each function and closure declared in `compiled`, however deeply nested.
void for_each_function(zend_persistent_script* compiled, const std::function<void(zend_op_array*)>& visit);

// A compiled source whose declarations are in no runtime's tables, with the means to find each of them. It lies in
// opcache's memory, and is then immutable, or in the memory of one request. It does not own the compiled code.
class Script {
public:
    Script(zend_persistent_script* compiled, Diagnostics diagnostics);

    zend_persistent_script* compiled() const { return compiled_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }

    // Null if there is none.
    zend_op_array* find_function(FunctionKey key) const;
    zend_class_entry* find_class(std::string_view name, ClassKey key) const;

    // The anonymous and conditional classes, which the code that declares them expects in the class table.
    const std::vector<const Bucket*>& inner_classes() const { return inner_classes_; }

    // Whether running the file does nothing but declare functions and classes.
    bool only_declares() const { return only_declares_; }

private:
    zend_persistent_script* compiled_;
    Diagnostics diagnostics_;
    absl::flat_hash_map<FunctionKey, zend_op_array*> functions_;
    std::unordered_multimap<std::string_view, zend_class_entry*> classes_;
    std::vector<const Bucket*> inner_classes_;
    bool only_declares_ = true;
};

// Once, while the module starts.
void reserve_function_numbers();

}  // namespace weft
