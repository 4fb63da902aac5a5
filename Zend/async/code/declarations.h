#pragma once

#include <absl/container/node_hash_map.h>

#include <atomic>
#include <string>

#include "Zend/async/code/script.h"
#include "Zend/async/core/guarded.h"

namespace weft {

struct FunctionDeclaration {
    Ref<Source> source;
    FunctionKey key = 0;
};

struct ClassDeclaration {
    // Null for an alias.
    Ref<Source> source;
    // As declared. It differs from the name that was looked up if that is an alias.
    std::string name;
    ClassKey key;
    std::atomic<bool> was_autoloaded{false};
};

// Where the functions and classes of one request are to be found, for its threads. That request adds to it, any thread
// reads it, and nothing is ever removed.
class Declarations : public Shared {
public:
    explicit Declarations(Ref<Declarations> spawners) : spawners_(std::move(spawners)) {}

    // What this request inherits in its turn.
    Declarations* spawners() const { return spawners_.get(); }

    // These ask up the chain of spawners. A result lives as long as this does.
    const FunctionDeclaration* find_function(zend_string* lowercase_name);
    const ClassDeclaration* find_class(zend_string* lowercase_name);

    // On the request's own thread.
    void add(zend_string* lowercase_name, const zend_op_array* function);
    void add(zend_string* lowercase_name, const zend_class_entry* type);
    void mark_autoloaded(zend_string* lowercase_name);

private:
    struct Tables {
        absl::node_hash_map<std::string, FunctionDeclaration> functions;
        absl::node_hash_map<std::string, ClassDeclaration> classes;
    };

    template <class Declaration>
    const Declaration* find(absl::node_hash_map<std::string, Declaration> Tables::*table, zend_string* name);

    const Ref<Declarations> spawners_;
    Guarded<Tables> tables_;
};

// What this request imports from, and what it keeps up to date for its own threads. Null until needed; the layer that
// sets them owns them.
inline constinit thread_local Declarations* inherited_declarations = nullptr;
inline constinit thread_local Declarations* published_declarations = nullptr;

// Fills `declarations` with what this request has declared so far, and keeps it current from now on.
void publish_declarations(Declarations& declarations);

// The engine announces other classes itself. Looks at the entries of `classes` from `first` on.
void publish_anonymous_classes(const HashTable* classes, uint32_t first);

}  // namespace weft
