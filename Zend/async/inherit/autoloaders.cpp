#include "Zend/async/inherit/autoloaders.h"

#include <array>

#include "Zend/async/code/bailout.h"
#include "Zend/async/code/names.h"
#include "Zend/async/code/text.h"
#include "Zend/async/errors.h"
#include "Zend/async/take_over.h"

namespace weft {
namespace {

zend_class_entry* own_class_of(zval* loader) {
    zend_fcall_info_cache target;
    if (Z_TYPE_P(loader) == IS_ARRAY) {
        zval* owner = zend_hash_index_find(Z_ARR_P(loader), 0);
        return Z_TYPE_P(owner) == IS_OBJECT ? Z_OBJCE_P(owner) : zend_lookup_class(Z_STR_P(owner));
    }
    return zend_is_callable_ex(loader, nullptr, 0, nullptr, &target, nullptr) ? target.calling_scope : nullptr;
}

// Calls `visit` with each static property that `type` has or inherits, private ones of its parents included.
template <class Visit>
void for_each_static(zend_class_entry* type, Visit visit) {
    for (; type && type->type == ZEND_USER_CLASS && !EG(exception); type = type->parent) {
        zval* entry = nullptr;
        ZEND_HASH_MAP_FOREACH_VAL(&type->properties_info, entry) {
            auto* property = static_cast<zend_property_info*>(Z_PTR_P(entry));
            if (property->ce == type && (property->flags & ZEND_ACC_STATIC)) visit(*property);
        }
        ZEND_HASH_FOREACH_END();
    }
}

zend_string* qualified_name(const zend_property_info& property) {
    return zend_create_member_string(property.ce->name, property.name);
}

// Null until the class's statics are first used.
zval* value_of(const zend_property_info& property) {
    zval* statics = CE_STATIC_MEMBERS(property.ce);
    if (!statics) return nullptr;
    zval* value = &statics[property.offset];
    ZVAL_DEREF(value);
    return value;
}

bool can_cross(const zval* value) {
    Value refusal;
    Message trial = try_pack({value, 1}, refusal);
    bool crossed = static_cast<bool>(trial);
    trial.discard();
    return crossed;
}

Message pack_loader(zval* loader, bool leave_out_refused_statics, Value& refusal) {
    zend_class_entry* type = own_class_of(loader);
    Value statics;
    array_init(statics.get());
    for_each_static(type, [&](const zend_property_info& property) {
        zval* value = value_of(property);
        if (!value || Z_ISUNDEF_P(value) || Z_CONSTANT_P(value)) return;
        if (leave_out_refused_statics && !can_cross(value)) return;
        zend_string* name = qualified_name(property);
        Z_TRY_ADDREF_P(value);
        zend_hash_update(statics.array(), name, value);
        zend_string_release(name);
    });
    std::array<zval, 3> parts{*loader, EG(uninitialized_zval), *statics.get()};
    if (zend_hash_num_elements(statics.array()) > 0) ZVAL_STR(&parts[1], type->name);
    return try_pack(parts, refusal);
}

void add_loader(AutoloaderSnapshot& snapshot, zval* loader) {
    Value refusal;
    Message message = pack_loader(loader, false, refusal);
    if (!message && refusal) message = pack_loader(loader, true, refusal);
    if (message) {
        snapshot.loaders.push_back(message);
    } else if (refusal) {
        zend_string* name = zend_get_callable_name(loader);
        if (Z_TYPE_P(loader) == IS_OBJECT && Z_OBJCE_P(loader) == zend_ce_closure) {
            zend_string_release(name);
            name = zend_string_copy(zend_get_closure_method_def(Z_OBJ_P(loader))->common.function_name);
        }
        snapshot.note.append(" (the autoloader ").append(ZSTR_VAL(name)).append(" cannot be used in threads: ");
        snapshot.note.append(message_of(refusal)).append(")");
        zend_string_release(name);
    }
}

// A property that this thread has already changed keeps its value.
void restore_statics(zend_class_entry* type, zend_array* statics) {
    if (!type || zend_update_class_constants(type) == FAILURE) return;
    if (!CE_STATIC_MEMBERS(type)) zend_class_init_statics(type);
    for_each_static(type, [&](const zend_property_info& property) {
        zend_string* name = qualified_name(property);
        zval* sent = zend_hash_find(statics, name);
        zend_string_release(name);
        zval* value = value_of(property);
        if (!sent || !value) return;
        zval* initial = &property.ce->default_static_members_table[property.offset];
        if (!Z_ISUNDEF_P(value) && !Z_CONSTANT_P(initial) && !zend_is_identical(value, initial)) return;
        if (ZEND_TYPE_IS_SET(property.type) && !zend_verify_property_type(&property, sent, true)) return;
        Value old = Value::adopt(value);
        ZVAL_COPY(value, sent);
    });
}

template <int which>
struct Watched {
    static inline zif_handler stock = nullptr;

    static ZEND_NAMED_FUNCTION(handler) {
        ++autoloader_changes;
        stock(INTERNAL_FUNCTION_PARAM_PASSTHRU);
    }

    static void install(std::string_view name) { stock = take_over(name, handler); }
};

}  // namespace

Value registered_autoloaders() {
    Value list;
    if (zval* function = zend_hash_str_find(CG(function_table), ZEND_STRL("spl_autoload_functions"))) {
        zend_call_known_function(Z_FUNC_P(function), nullptr, nullptr, list.get(), 0, nullptr, nullptr);
    }
    return list;
}

Ref<AutoloaderSnapshot> snapshot_autoloaders() {
    Value loaders = registered_autoloaders();
    if (items_of(loaders).empty()) return {};
    auto* snapshot = new AutoloaderSnapshot;
    bool survived = survives_bailout([&] {
        for (zval& loader : items_of(loaders)) {
            if (!EG(exception)) add_loader(*snapshot, &loader);
        }
    });
    if (survived) return Ref<AutoloaderSnapshot>::adopt(snapshot);
    snapshot->release();
    zend_bailout();
}

Value copy_autoloaders(const AutoloaderSnapshot& snapshot) {
    Value loaders;
    array_init(loaders.get());
    for (const Message& message : snapshot.loaders) {
        std::array<zval, 3> parts{};
        if (!message.copy(parts.data())) return {};
        append(loaders, Value::adopt(parts.data()));
        Value class_name = Value::adopt(&parts[1]);
        Value statics = Value::adopt(&parts[2]);
        if (Z_TYPE(parts[1]) == IS_STRING) restore_statics(find_class(Z_STR(parts[1])), statics.array());
        if (EG(exception)) return {};
    }
    return loaders;
}

void watch_autoloader_changes() {
    Watched<0>::install("spl_autoload_register");
    Watched<1>::install("spl_autoload_unregister");
}

}  // namespace weft
