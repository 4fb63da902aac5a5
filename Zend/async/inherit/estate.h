#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "Zend/async/code/declarations.h"
#include "Zend/async/transfer/message.h"

namespace weft {

// A spawner's autoloaders at one moment, in their order. Immutable once shared.
struct AutoloaderSnapshot : Shared {
    ~AutoloaderSnapshot() override {
        for (Message& loader : loaders) loader.discard();
    }

    // Each holds the callable, the name of its class or null, and that class's static properties.
    std::vector<Message> loaders;
    // Names those that cannot cross, as the end of a "not found" message.
    std::string note;
};

// All that one request leaves to its threads: its declarations, and the values that go with them.
class Estate : public Declarations {
public:
    using Declarations::Declarations;
    ~Estate() override;

    // Null if this request has none.
    static Estate* inherited() { return static_cast<Estate*>(inherited_declarations); }
    static Estate* published() { return static_cast<Estate*>(published_declarations); }

    // These ask up the chain of spawners. The message is empty if there is no such constant, and otherwise is to be
    // read with copy(); it holds the name and the value.
    Message find_constant(std::string_view key);
    Ref<AutoloaderSnapshot> autoloaders();

    void add_constant(std::string_view key, Message constant);
    void set_autoloaders(Ref<AutoloaderSnapshot> snapshot);

private:
    struct Values {
        absl::flat_hash_map<std::string, Message> constants;
        Ref<AutoloaderSnapshot> autoloaders;
    };

    Estate* spawners_estate() const { return static_cast<Estate*>(spawners()); }

    Guarded<Values> values_;
};

// Packs for many readers. Where that is refused, the message is empty and `refusal` gets the exception.
Message try_pack(std::span<const zval> values, Value& refusal);

// Fill a new estate with what the request has so far.
void publish_constants(Estate& estate);
void publish_autoloading(Estate& estate);

}  // namespace weft
