#include "Zend/async/code/declarations.h"

#include "Zend/async/code/catalog.h"
#include "Zend/async/code/hooks.h"
#include "Zend/async/code/text.h"
#include "Zend/async/component.h"

extern "C" {
#include "Zend/zend_observer.h"
}

namespace weft {
namespace {

template <class Visit>
void for_each_entry(const HashTable* table, uint32_t first, Visit visit) {
    for (uint32_t index = first; index < table->nNumUsed; ++index) {
        const Bucket& entry = table->arData[index];
        if (!Z_ISUNDEF(entry.val)) visit(entry.key, entry.val);
    }
}

void on_function_declared(zend_op_array* function, zend_string* name) {
    if (published_declarations) published_declarations->add(name, function);
}

void on_class_linked(zend_class_entry* type, zend_string* name) {
    if (published_declarations) published_declarations->add(name, type);
}

void start_module(int /*module_number*/) {
    zend_observer_function_declared_register(on_function_declared);
    zend_observer_class_linked_register(on_class_linked);
}

const Component component(Layer::code, {.start_module = start_module});

}  // namespace

template <class Declaration>
const Declaration* Declarations::find(absl::node_hash_map<std::string, Declaration> Tables::*table, zend_string* name) {
    for (Declarations* link = this; link; link = link->spawners()) {
        auto tables = link->tables_.lock();
        auto found = ((*tables).*table).find(lookup_key(name));
        if (found != ((*tables).*table).end()) return &found->second;
    }
    return nullptr;
}

const FunctionDeclaration* Declarations::find_function(zend_string* lowercase_name) {
    return find(&Tables::functions, lowercase_name);
}

const ClassDeclaration* Declarations::find_class(zend_string* lowercase_name) {
    return find(&Tables::classes, lowercase_name);
}

void Declarations::add(zend_string* lowercase_name, const zend_op_array* function) {
    Source* source = source_of(function->filename);
    if (!source || weft_imported_function(lowercase_name, nullptr)) return;
    tables_.lock()->functions.try_emplace(std::string(text_of(lowercase_name)),
                                          FunctionDeclaration{source, key_of(function)});
}

void Declarations::add(zend_string* lowercase_name, const zend_class_entry* type) {
    if (weft_imported_class(lowercase_name, nullptr)) return;
    bool is_alias = !zend_string_equals_ci(lowercase_name, type->name);
    Source* source = is_alias || type->type != ZEND_USER_CLASS ? nullptr : source_of(type->info.user.filename);
    if (!source && !is_alias) return;
    auto tables = tables_.lock();
    auto [entry, is_new] = tables->classes.try_emplace(std::string(text_of(lowercase_name)));
    if (!is_new) return;
    entry->second.source = source;
    entry->second.name = text_of(type->name);
    if (source) entry->second.key = key_of(type);
}

void Declarations::mark_autoloaded(zend_string* lowercase_name) {
    auto tables = tables_.lock();
    auto found = tables->classes.find(lookup_key(lowercase_name));
    if (found != tables->classes.end()) found->second.was_autoloaded = true;
}

void publish_declarations(Declarations& declarations) {
    published_declarations = &declarations;
    for_each_entry(EG(function_table), EG(persistent_functions_count), [&](zend_string* name, const zval& entry) {
        if (Z_FUNC(entry)->type == ZEND_USER_FUNCTION) declarations.add(name, &Z_FUNC(entry)->op_array);
    });
    for_each_entry(EG(class_table), EG(persistent_classes_count), [&](zend_string* name, const zval& entry) {
        // The others are declarations that have not run yet.
        if (ZSTR_VAL(name)[0] != '\0') declarations.add(name, Z_CE(entry));
    });
}

void publish_anonymous_classes(const HashTable* classes, uint32_t first) {
    if (!published_declarations) return;
    for_each_entry(classes, first, [](zend_string* name, const zval& entry) {
        if (Z_CE(entry)->ce_flags & ZEND_ACC_ANON_CLASS) published_declarations->add(name, Z_CE(entry));
    });
}

}  // namespace weft
