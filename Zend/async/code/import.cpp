#include "Zend/async/code/import.h"

#include <absl/container/flat_hash_set.h>

#include "Zend/async/code/catalog.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/names.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"

extern "C" {
#include "Zend/zend_inheritance.h"
#include "Zend/zend_observer.h"
}

namespace weft {
namespace {

// The names that this request imported, with the path of each. A path is that of a source, which the spawners keep.
using ImportedNames = absl::flat_hash_map<std::string, std::string_view>;

struct Imports {
    ImportedNames functions;
    ImportedNames classes;
    absl::flat_hash_set<std::string_view> paths;
};

constinit thread_local Imports* imports = nullptr;

void note_import(ImportedNames Imports::*names, zend_string* name, const Source* source) {
    if (!imports) imports = new Imports;
    std::string_view path = source ? std::string_view(source->path()) : std::string_view();
    (imports->*names).try_emplace(std::string(text_of(name)), path);
    imports->paths.insert(path);
}

bool was_imported(ImportedNames Imports::*names, zend_string* name, zend_string* path) {
    if (!imports) return false;
    auto found = (imports->*names).find(lookup_key(name));
    return found != (imports->*names).end() && (!path || found->second == text_of(path));
}

zval* import_function(zend_string* name) {
    const FunctionDeclaration* declaration = inherited_declarations->find_function(name);
    zend_op_array* function = declaration ? runnable_function(*declaration->source, declaration->key) : nullptr;
    if (!function) return nullptr;
    note_import(&Imports::functions, name, declaration->source.get());
    // Callers may pass a name that lives on their stack.
    zval key;
    ZVAL_STR(&key, request_string(text_of(name)));
    do_bind_function(reinterpret_cast<zend_function*>(function), &key);
    zval_ptr_dtor_str(&key);
    return zend_hash_find(EG(function_table), name);
}

// A class that opcache stored linked is tied to ancestors from the same file.
void add_linked_class(zend_string* name, zend_class_entry* type, const Source& source) {
    if (type->parent && type->parent->type == ZEND_USER_CLASS) {
        zend_string* parent_name = zend_string_tolower(type->parent->name);
        if (!zend_hash_exists(EG(class_table), parent_name)) add_linked_class(parent_name, type->parent, source);
        zend_string_release(parent_name);
    }
    note_import(&Imports::classes, name, &source);
    add_class(name, type);
    zend_observer_class_linked_notify(type, name);
}

zend_class_entry* link(zend_class_entry* type, zend_string* name) {
    return type->ce_flags & ZEND_ACC_LINKED ? type : zend_do_link_class(type, nullptr, name);
}

zend_class_entry* import_alias(zend_string* alias, const ClassDeclaration& declaration) {
    zend_string* target_name = request_string(declaration.name);
    zend_class_entry* target = find_class(target_name);
    zend_string_release(target_name);
    if (!target) return nullptr;
    note_import(&Imports::classes, alias, nullptr);
    zend_register_class_alias_ex(ZSTR_VAL(alias), ZSTR_LEN(alias), target, false);
    return target;
}

zend_class_entry* declared_class(const ClassDeclaration& declaration) {
    const Script* script = runnable_script_of(*declaration.source);
    return script ? script->find_class(declaration.name, declaration.key) : nullptr;
}

// The class is in the table from the moment its source is compiled or used here, but linked only when first needed.
zend_class_entry* find_anonymous_class(zend_string* name) {
    zend_string* key = zend_string_tolower(name);
    if (!zend_hash_exists(EG(class_table), key)) {
        const ClassDeclaration* declaration = inherited_class(key);
        if (declaration && declaration->source) runnable_script_of(*declaration->source);
    }
    auto* type = static_cast<zend_class_entry*>(zend_hash_find_ptr(EG(class_table), key));
    if (type) type = link(type, key);
    zend_string_release(key);
    return type;
}

const Component component(Layer::code, {.after_request = [] { delete std::exchange(imports, nullptr); }});

}  // namespace

const ClassDeclaration* inherited_class(zend_string* lowercase_name) {
    return inherited_declarations ? inherited_declarations->find_class(lowercase_name) : nullptr;
}

zend_class_entry* import_class(zend_string* lowercase_name, const ClassDeclaration& declaration) {
    if (!declaration.source) return import_alias(lowercase_name, declaration);
    zend_class_entry* type = declared_class(declaration);
    if (!type || zend_hash_exists(EG(class_table), lowercase_name)) return nullptr;
    if (type->ce_flags & ZEND_ACC_LINKED) {
        add_linked_class(lowercase_name, type, *declaration.source);
        return type;
    }
    note_import(&Imports::classes, lowercase_name, declaration.source.get());
    add_class(lowercase_name, type);
    type = link(type, lowercase_name);
    if (type) {
        zend_observer_class_linked_notify(type, lowercase_name);
    } else {
        imports->classes.erase(lookup_key(lowercase_name));
        zend_hash_del(EG(class_table), lowercase_name);
    }
    return type;
}

bool needs_its_file_run(const ClassDeclaration& declaration) {
    if (!declaration.source) return true;
    zend_class_entry* type = declared_class(declaration);
    return !type || type->default_static_members_count > 0 || !runnable_script_of(*declaration.source)->only_declares();
}

zend_class_entry* find_class(zend_string* name) {
    bool is_anonymous = text_of(name).find('\0') != std::string_view::npos;
    return is_anonymous ? find_anonymous_class(name) : zend_lookup_class(name);
}

zend_function* find_function(zend_string* name) {
    zend_string* key = zend_string_tolower(name);
    zend_function* function = zend_fetch_function(key);
    zend_string_release(key);
    return function;
}

}  // namespace weft

using namespace weft;

zval* weft_find_function(zend_string* lowercase_name) {
    zval* own = zend_hash_find(EG(function_table), lowercase_name);
    return own || !inherited_declarations ? own : import_function(lowercase_name);
}

zval* weft_find_bound_function(zend_string* lowercase_name, const zend_op_array* caller) {
    zval* found = weft_find_function(lowercase_name);
    if (!found || Z_FUNC_P(found)->type != ZEND_USER_FUNCTION) return found;
    if (caller->refcount || Z_FUNC_P(found)->op_array.filename == caller->filename) return found;
    // The optimizer and the JIT build on the types of a function from the same file, so no other may take its place.
    zend_persistent_script* optimized = optimized_script_of(caller->filename);
    zval* expected = optimized ? zend_hash_find(&optimized->script.function_table, lowercase_name) : nullptr;
    return expected ? expected : found;
}

bool weft_has_imports_from(zend_string* path) { return imports && (!path || imports->paths.contains(text_of(path))); }

bool weft_imported_function(zend_string* lowercase_name, zend_string* path) {
    return was_imported(&Imports::functions, lowercase_name, path);
}

bool weft_imported_class(zend_string* name, zend_string* path) {
    if (!imports) return false;
    zend_string* key = zend_string_tolower(name);
    bool imported = was_imported(&Imports::classes, key, path);
    zend_string_release(key);
    return imported;
}
