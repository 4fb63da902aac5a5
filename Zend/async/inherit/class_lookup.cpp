// Decides where a class that this request lacks comes from: its own autoloaders, its spawner's declaration, or its
// spawner's autoloaders.

#include "Zend/async/code/after_startup.h"
#include "Zend/async/code/catalog.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/import.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"
#include "Zend/async/inherit/autoloaders.h"
#include "Zend/async/inherit/inheritance.h"

namespace weft {
namespace {

struct Autoloading {
    // The names that autoloaders supplied before this request had threads, each ended by a null byte.
    std::string loaded_names;
    // The count of changes at which the estate's snapshot was taken.
    uint64_t shared_at = 0;
    bool is_bootloading = false;
    bool is_copying = false;
    // The snapshot that `copies` came from, or is coming from.
    Ref<AutoloaderSnapshot> borrowed;
    // A list in request memory, freed in end_request().
    zval copies{};
};

constinit thread_local Autoloading* current = nullptr;
// The name that class_exists() is asking about.
constinit thread_local const zend_string* probed_name = nullptr;

decltype(zend_autoload) next_autoload = nullptr;

Autoloading& autoloading() {
    if (!current) current = new Autoloading;
    return *current;
}

void note_autoloaded(zend_string* key) {
    if (published_declarations) return published_declarations->mark_autoloaded(key);
    autoloading().loaded_names.append(text_of(key)).push_back('\0');
}

// A library that a borrowed autoloader loads may register one more, which must not cut the thread off from the rest.
bool may_borrow() {
    const Autoloading& state = autoloading();
    if (state.is_bootloading || state.is_copying) return false;
    return state.borrowed || autoloader_changes == 0 || items_of(registered_autoloaders()).empty();
}

Value borrowed_autoloaders() {
    Autoloading& state = autoloading();
    if (Ref<AutoloaderSnapshot> latest = Estate::inherited()->autoloaders(); latest.get() != state.borrowed.get()) {
        state.borrowed = std::move(latest);
        Value stale = Value::adopt(&state.copies);
        ZVAL_UNDEF(&state.copies);
    }
    if (state.borrowed && Z_ISUNDEF(state.copies)) {
        state.is_copying = true;
        copy_autoloaders(*state.borrowed).move_to(&state.copies);
        state.is_copying = false;
    }
    return Value(&state.copies);
}

// A private method is called from its own class, as it was when it was registered.
void run_autoloader(zval* loader, zend_string* name) {
    zval argument;
    ZVAL_STR(&argument, name);
    if (Z_TYPE_P(loader) != IS_ARRAY) {
        call(Value(loader), {argument});
        return;
    }
    zval* owner = zend_hash_index_find(Z_ARR_P(loader), 0);
    zend_string* method_name = Z_STR_P(zend_hash_index_find(Z_ARR_P(loader), 1));
    zend_object* object = Z_TYPE_P(owner) == IS_OBJECT ? Z_OBJ_P(owner) : nullptr;
    zend_class_entry* type = object ? object->ce : zend_lookup_class(Z_STR_P(owner));
    if (!type) return;
    if (auto* method = static_cast<zend_function*>(zend_hash_find_ptr_lc(&type->function_table, method_name))) {
        zend_call_known_function(method, object, type, nullptr, 1, &argument, nullptr);
    } else {
        call(Value(loader), {argument});
    }
}

zend_class_entry* load_with_borrowed(zend_string* name, zend_string* key) {
    Value loaders = borrowed_autoloaders();
    for (zval& loader : items_of(loaders)) {
        run_autoloader(&loader, name);
        if (EG(exception)) return nullptr;
        if (void* type = zend_hash_find_ptr(EG(class_table), key)) return static_cast<zend_class_entry*>(type);
    }
    return nullptr;
}

zend_class_entry* load_inherited(zend_string* name, zend_string* key, bool is_probe) {
    const ClassDeclaration* declaration = inherited_class(key);
    bool was_autoloaded = declaration && declaration->was_autoloaded;
    bool borrows = may_borrow();
    if (is_probe && !borrows) return nullptr;
    bool may_import = declaration && (was_autoloaded || !is_probe);
    if (borrows && (!may_import || (was_autoloaded && needs_its_file_run(*declaration)))) {
        zend_class_entry* type = load_with_borrowed(name, key);
        if (type || EG(exception)) return type;
    }
    return may_import ? import_class(key, *declaration) : nullptr;
}

zend_class_entry* autoload(zend_string* name, zend_string* key) {
    const zend_string* probed = std::exchange(probed_name, nullptr);
    bool is_probe = probed && text_of(probed).ends_with(text_of(name));
    zend_class_entry* type = next_autoload(name, key);
    if (!type && inherited_declarations && !EG(exception)) type = load_inherited(name, key, is_probe);
    if (type) note_autoloaded(key);
    return type;
}

void wrap_autoloading() {
    next_autoload = std::exchange(zend_autoload, autoload);
    watch_autoloader_changes();
}

void start_module(int /*module_number*/) { after_startup<wrap_autoloading>(); }

void end_request() {
    if (!current) return;
    Value copies = Value::adopt(&current->copies);
    ZVAL_UNDEF(&current->copies);
}

void forget_request() {
    delete std::exchange(current, nullptr);
    probed_name = nullptr;
    autoloader_changes = 0;
}

const Component component(Layer::code,
                          {.start_module = start_module, .end_request = end_request, .after_request = forget_request});

}  // namespace

void publish_autoloading(Estate& estate) {
    const std::string& names = autoloading().loaded_names;
    for (size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
        zend_string* key = request_string(names.c_str() + start);
        estate.mark_autoloaded(key);
        zend_string_release(key);
    }
}

void share_autoloaders() {
    if (!published_declarations || autoloading().shared_at == autoloader_changes) return;
    autoloading().shared_at = autoloader_changes;
    Estate::published()->set_autoloaders(snapshot_autoloaders());
}

void set_bootloading(bool running) {
    if (std::exchange(autoloading().is_bootloading, running) && !running) expect_overrides();
}

}  // namespace weft

zend_class_entry* weft_probe_class(zend_string* name) {
    weft::probed_name = name;
    zend_class_entry* type = zend_lookup_class(name);
    weft::probed_name = nullptr;
    return type;
}

const char* weft_missing_class_note() {
    return weft::current && weft::current->borrowed ? weft::current->borrowed->note.c_str() : "";
}
