// Coroutines that share an object of the phpredis extension, if that is loaded. Its streams do the waiting.

#include <absl/container/flat_hash_map.h>

#include "Zend/async/clients/guard.h"
#include "Zend/async/code/after_startup.h"
#include "Zend/async/component.h"

namespace weft {
namespace {

// A batch is a transaction, a pipeline or a watch. It reserves the object for the coroutine that opened it.
constexpr std::string_view opening[] = {"multi", "pipeline", "watch"};
constexpr std::string_view closing[] = {"exec", "discard", "close", "reset", "__construct", "__destruct"};

struct Batch {
    uint64_t owner;
    bool only_watches;
};

thread_local absl::flat_hash_map<const zend_object*, Batch> batches;

Wire inspect_redis(zend_object* redis) { return {.key = redis, .mid_reply = batches.contains(redis)}; }

// The extension's own method, whatever a subclass has put in its place.
void call_own(zend_class_entry* type, zend_object* redis, std::string_view name) {
    const ExceptionAside aside;
    zend_call_method(redis, type, nullptr, name.data(), name.size(), nullptr, 0, nullptr, nullptr);
}

void follow_batch(zend_object* redis, std::string_view name, const zval* result) {
    if (is_among(name, opening)) {
        if (EG(exception) || Z_TYPE_P(result) == IS_FALSE) return;
        batches.try_emplace(redis, Batch{active_scheduler->current->id, true}).first->second.only_watches &=
            name == "watch";
    } else if (const auto open = batches.find(redis); open != batches.end()) {
        // A command that is only queued returns the object.
        const bool closes = is_among(name, closing) || (name == "unwatch" && open->second.only_watches);
        if (closes && Z_TYPE_P(result) != IS_OBJECT) batches.erase(open);
    }
}

void enter_redis(const Guard& guard, zend_execute_data* call, zval* result) {
    if (!active_scheduler) return guard.original(call, result);
    zend_object* redis = Z_OBJ(call->This);
    zend_class_entry* type = call->func->common.scope;
    const std::string_view name = name_of(*call->func);
    ClientLine* line = take_turn(inspect_redis(redis), Role::starts);
    if (!line) return;

    // Its owner has ended, or this coroutine would have had no turn.
    const auto open = batches.find(redis);
    if (open != batches.end() && open->second.owner != active_scheduler->current->id && !is_among(name, closing)) {
        call_own(type, redis, "discard");
        call_own(type, redis, "close");
    }
    if (!EG(exception)) call_in_turn(guard, redis, call, result);
    follow_batch(redis, name, result);
    // Part of a reply may be unread. The next command connects again.
    if (being_stopped()) call_own(type, redis, "close");
    end_turn(*line, inspect_redis(redis), Role::starts);
}

void guard_redis() {
    for (const std::string_view name : {"redis", "rediscluster"}) {
        zend_class_entry* type = find_class(name);
        if (!type || type->type != ZEND_INTERNAL_CLASS) continue;
        each_method(*type, [](zend_function& method) {
            if (method.common.fn_flags & ZEND_ACC_STATIC) return;
            guard_function(method, {enter_redis, inspect_redis, Role::follows});
        });
    }
}

const Component component(Layer::io, {.start_module = [](int /*module_number*/) { after_startup<guard_redis>(); },
                                      .after_request = [] { batches.clear(); }});

}  // namespace
}  // namespace weft
