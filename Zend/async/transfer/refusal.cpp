#include "Zend/async/transfer/refusal.h"

#include <absl/container/flat_hash_set.h>

#include <string>
#include <vector>

#include "Zend/async/errors.h"
#include "Zend/async/transfer/settings.h"

namespace weft::transfer {
namespace {

// A longer path loses its middle.
constexpr size_t steps_shown_at_each_end = 16;

struct Place {
    static constexpr size_t nowhere = SIZE_MAX;

    const zval* value;
    size_t holder;
    Step step;
};

// Breadth first, so the way is a shortest one. It starts at a root, and is empty if the culprit is not there.
std::vector<Place> way_to(const zend_refcounted* culprit, const Roots& roots, const Survey& survey) {
    std::vector<Place> places;
    absl::flat_hash_set<const zend_refcounted*> seen;
    auto add = [&](const zval* value, size_t holder, Step step) {
        if (Z_REFCOUNTED_P(value) && Z_TYPE_P(value) != IS_STRING && seen.insert(Z_COUNTED_P(value)).second) {
            places.push_back({value, holder, step});
        }
    };
    if (roots.first) add(unwrapped(roots.first), Place::nowhere, {});
    for (size_t i = 0; i < roots.rest.size(); i++) {
        add(unwrapped(&roots.rest[i]), Place::nowhere, {Step::By::key, nullptr, i});
    }
    for (size_t at = 0; at < places.size(); at++) {
        const zval* value = places[at].value;
        if (Z_COUNTED_P(value) == culprit) {
            std::vector<Place> way;
            for (size_t place = at; place != Place::nowhere; place = places[place].holder) way.push_back(places[place]);
            std::reverse(way.begin(), way.end());
            return way;
        }
        if (Z_TYPE_P(value) != IS_ARRAY && Z_TYPE_P(value) != IS_OBJECT) continue;
        const zval* serialized = Z_TYPE_P(value) == IS_OBJECT ? survey.stand_in(Z_OBJ_P(value)) : nullptr;
        for_each_child(value, serialized, [&](const zval* child, Step step) { add(child, at, step); });
    }
    return {};
}

std::string quoted(const zend_string* key) {
    std::string text = "'";
    for (char character : std::span(ZSTR_VAL(key), ZSTR_LEN(key))) {
        if (character == '\'' || character == '\\') text += '\\';
        text += character;
    }
    return text + "'";
}

std::string variable_of(Step step) {
    return step.by == Step::By::bound_this ? "$this" : std::string("$") + ZSTR_VAL(step.name);
}

std::string spelling_of(Step step) {
    switch (step.by) {
        case Step::By::key:
            return "[" + (step.name ? quoted(step.name) : std::to_string(static_cast<zend_long>(step.index))) + "]";
        case Step::By::property:
            return std::string("->") + zend_get_unmangled_property_name(step.name);
        case Step::By::capture:
        case Step::By::bound_this:
            return "{" + variable_of(step) + "}";
        case Step::By::serializing:
            return "->__serialize()";
        case Step::By::weak_entry:
            return "[object]";
        default:
            return "";
    }
}

std::string path_to(const zend_refcounted* culprit, const Roots& roots, const Survey& survey) {
    std::vector<Place> way = way_to(culprit, roots, survey);
    if (way.empty()) return "";
    bool is_first = way[0].step.by == Step::By::root;
    std::string path = is_first ? roots.first_name : roots.rest_name;
    for (size_t i = 0; i < way.size(); i++) {
        Step step = way[i].step;
        if (i == 1 && is_first && (step.by == Step::By::capture || step.by == Step::By::bound_this)) {
            // The sender knows what its closure captured by the variable's own name.
            path = variable_of(step);
        } else if (i <= steps_shown_at_each_end || way.size() - i <= steps_shown_at_each_end) {
            path += spelling_of(step);
        } else if (i == steps_shown_at_each_end + 1) {
            path += " ... ";
        }
    }
    return path;
}

Value declaration_error(const char* kind, zend_object* closure) {
    const zend_op_array& code = zend_get_closure_method_def(closure)->op_array;
    return make_error(zend_ce_error, "Cannot transfer closure to another thread: illegal %s declaration at %s:%u", kind,
                      ZSTR_VAL(code.filename), code.line_start);
}

Value error_for(Refusal refusal, bool brief) {
    auto* object = reinterpret_cast<zend_object*>(const_cast<zend_refcounted*>(refusal.culprit));
    auto class_name = [object] { return ZSTR_VAL(object->ce->name); };
    zend_class_entry* type = transfer_exception_class;
    switch (refusal.obstacle) {
        case Obstacle::reference:
            return make_error(type, "Cannot transfer a reference between threads. Pass its value instead");
        case Obstacle::resource:
            return make_error(type, "Cannot transfer a resource between threads. Open it in the thread that uses it");
        case Obstacle::dynamic_properties:
            if (brief) return make_error(type, "Cannot transfer object with dynamic properties between threads");
            return make_error(
                type, "Cannot transfer object with dynamic properties between threads (class %s). Use arrays instead",
                class_name());
        case Obstacle::class_declaration:
            return declaration_error("class", object);
        case Obstacle::function_declaration:
            return declaration_error("function", object);
        case Obstacle::foreign_code:
            return make_error(type, "Cannot transfer closure to another thread: its source is not available");
        case Obstacle::crosses_once:
            return make_error(type, "Cannot transfer %s to several tasks or workers: it crosses only once",
                              class_name());
        case Obstacle::unsettled:
            return make_error(type, "Cannot transfer a value that __serialize() keeps changing");
        case Obstacle::too_large:
            return make_error(type, "Cannot transfer a value larger than async.message_limit (%zu bytes)",
                              message_limit);
        case Obstacle::no_memory:
            return make_error(type, "Cannot transfer the value: the system is out of memory");
        case Obstacle::unfreezable:
            if (GC_TYPE(object) == IS_OBJECT)
                return make_error(type, "Cannot freeze an object (class %s)", class_name());
            return make_error(type, "Cannot freeze a %s", GC_TYPE(object) == IS_RESOURCE ? "resource" : "reference");
        case Obstacle::frozen_limit:
            return make_error(type, "Cannot freeze more than async.frozen_limit (%zu bytes) in all", frozen_limit);
        default:
            return make_error(type, "Cannot transfer object of class %s between threads", class_name());
    }
}

}  // namespace

void throw_refusal(Refusal refusal, const Roots& roots, const Survey& survey, bool brief) {
    Value error = refusal.obstacle == Obstacle::thrown ? catch_error() : error_for(refusal, brief);
    if (refusal.culprit && error.object()->ce == transfer_exception_class) {
        std::string path = path_to(refusal.culprit, roots, survey);
        zend_update_property_stringl(transfer_exception_class, error.object(), ZEND_STRL("path"), path.data(),
                                     path.size());
    }
    throw_error(std::move(error));
}

void throw_transfer_error(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    zend_string* message = zend_vstrpprintf(0, format, arguments);
    va_end(arguments);
    zend_throw_exception(transfer_exception_class, ZSTR_VAL(message), 0);
    zend_string_release(message);
}

}  // namespace weft::transfer
