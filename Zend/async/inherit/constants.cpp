// Constants are values, so they reach a thread as messages.

#include <absl/container/flat_hash_set.h>

#include <array>

#include "Zend/async/code/hooks.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"
#include "Zend/async/inherit/estate.h"

namespace weft {
namespace {

constinit thread_local absl::flat_hash_set<std::string>* imported_keys = nullptr;

bool was_imported(zend_string* key) { return imported_keys && imported_keys->contains(lookup_key(key)); }

bool is_including_a_file() {
    for (const zend_execute_data* frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
        if (frame->func && frame->func->type == ZEND_USER_FUNCTION && !frame->func->common.function_name) return true;
    }
    return false;
}

// One that cannot cross, such as a resource, stays undefined in threads.
void publish(Estate& estate, zend_string* key, const zend_constant& constant) {
    if (ZEND_CONSTANT_MODULE_NUMBER(&constant) != PHP_USER_CONSTANT || was_imported(key)) return;
    std::array<zval, 2> parts{zval{}, constant.value};
    ZVAL_STR(parts.data(), constant.name);
    Value refusal;
    if (Message message = try_pack(parts, refusal)) estate.add_constant(text_of(key), message);
}

const Component component(Layer::code, {.after_request = [] { delete std::exchange(imported_keys, nullptr); }});

}  // namespace

void publish_constants(Estate& estate) {
    // Packing may run code that defines more.
    for (uint32_t index = EG(persistent_constants_count); index < EG(zend_constants)->nNumUsed; ++index) {
        const Bucket& entry = EG(zend_constants)->arData[index];
        if (!Z_ISUNDEF(entry.val)) publish(estate, entry.key, *static_cast<zend_constant*>(Z_PTR(entry.val)));
    }
}

}  // namespace weft

using namespace weft;

void weft_constant_defined(zend_string* key, zend_constant* constant) {
    if (Estate::published()) publish(*Estate::published(), key, *constant);
}

// Constants do not know their file. Outside any file, defining one again is the mistake that it is in stock PHP.
bool weft_imported_constant(zend_string* key) { return was_imported(key) && is_including_a_file(); }

zend_constant* weft_import_constant(const char* key, size_t length) {
    if (!Estate::inherited() || EG(exception)) return nullptr;
    Message message = Estate::inherited()->find_constant({key, length});
    std::array<zval, 2> parts{};
    if (!message || !message.copy(parts.data())) return nullptr;

    if (!imported_keys) imported_keys = new absl::flat_hash_set<std::string>;
    imported_keys->emplace(key, length);
    zend_constant constant{parts[1], Z_STR(parts[0])};
    ZEND_CONSTANT_SET_FLAGS(&constant, 0, PHP_USER_CONSTANT);
    zend_register_constant(&constant);
    return static_cast<zend_constant*>(zend_hash_str_find_ptr(EG(zend_constants), key, length));
}

zval* weft_find_constant(zend_string* key, bool may_import) {
    zval* own = zend_hash_find(EG(zend_constants), key);
    if (own || !may_import || !weft_import_constant(ZSTR_VAL(key), ZSTR_LEN(key))) return own;
    return zend_hash_find(EG(zend_constants), key);
}
