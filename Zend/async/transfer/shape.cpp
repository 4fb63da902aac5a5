#include "Zend/async/transfer/shape.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include "Zend/async/code/text.h"
#include "Zend/async/transfer/request_local.h"
#include "Zend/async/transfer/serializing.h"

extern "C" {
#include "Zend/zend_enum.h"
#include "Zend/zend_weakrefs.h"
}

namespace weft {
namespace {

// Written only while modules start.
absl::node_hash_map<const zend_class_entry*, Transferable>& registry() {
    static absl::node_hash_map<const zend_class_entry*, Transferable> by_class;
    return by_class;
}

}  // namespace

void make_transferable(const zend_class_entry* type, const Transferable& how) { registry()[type] = how; }

}  // namespace weft

namespace weft::transfer {
namespace {

struct Notebook {
    absl::node_hash_map<const zend_class_entry*, ClassNotes> classes;
    absl::node_hash_map<const zend_object*, Description> cases;
    absl::flat_hash_map<std::pair<const zend_class_entry*, const zend_string*>, Ref<Shape>> functions;
};

zend_class_entry* weak_map = nullptr;

const Component component(Layer::transfer, {.start_module = [](int /*module_number*/) {
                              weak_map = static_cast<zend_class_entry*>(
                                  zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("weakmap")));
                          }});

Ref<Shape> make_shape(Shape::Of of, const zend_string* name) {
    auto shape = make_shared<Shape>();
    shape->of = of;
    shape->name = text_of(name);
    return shape;
}

// Anonymous classes carry the same flag, for a reason that does not hold between threads.
bool refuses_serialization(const zend_class_entry* type) {
    while (type && type->type == ZEND_USER_CLASS) type = type->parent;
    return type && (type->ce_flags & ZEND_ACC_NOT_SERIALIZABLE);
}

ClassNotes take_notes(const zend_class_entry* type) {
    ClassNotes notes;
    notes.crossing = crossing_of(type);
    notes.how = transferable(type);
    notes.scope.shape = make_shape(Shape::Of::scope, type->name);
    Ref<Shape> shape = notes.instances.shape = make_shape(Shape::Of::instances, type->name);
    shape->crossing = notes.crossing;
    if (notes.crossing == Crossing::serialized) return notes;
    for (const zend_property_info* property : stored_properties(type)) {
        notes.property_offsets.push_back(property->offset);
        shape->property_keys.push_back(property_key(property));
    }
    return notes;
}

}  // namespace

zend_class_entry* weak_map_class() { return weak_map; }

const Transferable* transferable(const zend_class_entry* type) {
    auto entry = registry().find(type);
    return entry == registry().end() ? nullptr : &entry->second;
}

Crossing crossing_of(const zend_class_entry* type) {
    if (transferable(type)) return Crossing::handle;
    if (type == zend_ce_closure) return Crossing::closure;
    if (type == zend_ce_weakref) return Crossing::weak_reference;
    if (type == weak_map) return Crossing::weak_map;
    if (type->ce_flags & ZEND_ACC_ENUM) return Crossing::enum_case;
    if (type->create_object == zend_ce_exception->create_object) return Crossing::exception;
    if (refuses_serialization(type)) return Crossing::never;
    if (is_serializable(type)) return Crossing::serialized;
    bool has_native_state = type->create_object || type->default_object_handlers != &std_object_handlers;
    return has_native_state ? Crossing::never : Crossing::properties;
}

std::string property_key(const zend_property_info* property) {
    if (property->flags & ZEND_ACC_PROTECTED) return zend_get_unmangled_property_name(property->name);
    return std::string(text_of(property->name));
}

std::vector<const zend_property_info*> stored_properties(const zend_class_entry* type) {
    std::vector<const zend_property_info*> properties;
    for (int slot = 0; slot < type->default_properties_count; slot++) {
        // Redeclaring a property leaves a slot unused.
        if (const zend_property_info* property = type->properties_info_table[slot]) properties.push_back(property);
    }
    return properties;
}

ClassNotes& notes_on(const zend_class_entry* type) {
    auto& classes = RequestLocal<Notebook>::get().classes;
    auto entry = classes.find(type);
    return entry != classes.end() ? entry->second : classes[type] = take_notes(type);
}

Description& describe_case(zend_object* enum_case) {
    Description& description = RequestLocal<Notebook>::get().cases[enum_case];
    if (!description.shape) {
        description.shape = make_shape(Shape::Of::enum_case, enum_case->ce->name);
        description.shape->case_name = text_of(Z_STR_P(zend_enum_fetch_case_name(enum_case)));
    }
    return description;
}

Ref<Shape> describe_function(const zend_function* function) {
    zend_string* name = function->common.function_name;
    const zend_class_entry* scope = function->common.scope;
    // A real internal method belongs to a module.
    bool is_magic = scope && function->type == ZEND_INTERNAL_FUNCTION && !function->internal_function.module;
    Ref<Shape> unkept;
    // The names of other functions last as long as the request.
    Ref<Shape>& shape = is_magic ? unkept : RequestLocal<Notebook>::get().functions[{scope, name}];
    if (!shape) {
        shape = make_shape(Shape::Of::function, name);
        shape->is_static = function->common.fn_flags & ZEND_ACC_STATIC;
        shape->is_magic = is_magic;
    }
    return shape;
}

}  // namespace weft::transfer
