#include "sapi/thread/superglobals.h"

#include <string_view>

#include "Zend/async/component.h"
#include "Zend/async/errors.h"
#include "sapi/thread/host.h"

extern "C" {
#include "Zend/zend_extensions.h"
}

namespace weft {
namespace {

// In the order of TRACK_VARS_*.
constexpr std::array<std::string_view, Superglobals::count> names{"_POST", "_GET",   "_COOKIE", "_SERVER",
                                                                  "_ENV",  "_FILES", "_REQUEST"};

constinit thread_local Superglobals* source = nullptr;

// The last capture and the arrays that it copied. Holding them makes any write produce a different array.
struct Captured {
    Superglobals* copy;
    std::array<zval, Superglobals::count> originals;
};
constinit thread_local Captured captured{};

void forget_capture() {
    if (!captured.copy) return;
    Captured old = std::exchange(captured, {});
    old.copy->release();
    for (zval& original : old.originals) zval_ptr_dtor(&original);
}

bool has_loaded_extensions() {
    void* module = nullptr;
    ZEND_HASH_MAP_FOREACH_PTR(&module_registry, module) {
        if (static_cast<zend_module_entry*>(module)->handle) return true;
    }
    ZEND_HASH_FOREACH_END();
    // A Zend extension registers its module without a handle.
    for (const zend_llist_element* entry = zend_extensions.head; entry; entry = entry->next) {
        if (reinterpret_cast<const zend_extension*>(entry->data)->handle) return true;
    }
    return false;
}

// Stock PHP builds these in every request, so others' extensions read them without asking.
void build_for_extensions() {
    if (!in_thread) return;
    static const bool is_needed = has_loaded_extensions();
    if (!is_needed) return;
    for (int index : {TRACK_VARS_POST, TRACK_VARS_GET, TRACK_VARS_COOKIE, TRACK_VARS_FILES}) {
        zend_is_auto_global_str(names[index].data(), names[index].size());
    }
}

const Component component(Layer::sapi, {.start_request = build_for_extensions, .end_request = forget_capture});

// Undefined if this thread has not built it.
zval current_value(std::string_view name) {
    if (!in_thread && !captured.copy) zend_is_auto_global_str(name.data(), name.size());
    zval* value = zend_hash_str_find_ind(&EG(symbol_table), name.data(), name.size());
    if (value) ZVAL_DEREF(value);
    return value && Z_TYPE_P(value) == IS_ARRAY ? *value : zval{};
}

bool same_array(const zval& one, const zval& other) {
    return Z_TYPE(one) == Z_TYPE(other) && (Z_ISUNDEF(one) || Z_ARR(one) == Z_ARR(other));
}

Message try_pack(const zval* value) {
    Message message = Message::pack(value, {.many_readers = true});
    if (!message) catch_error();
    return message;
}

// Leaves out members that cannot cross: a thread that never looks at them must still start.
Message pack_what_crosses(const zval& array) {
    if (Message whole = try_pack(&array)) return whole;
    Value rest;
    ZVAL_ARR(rest.get(), zend_array_dup(Z_ARR(array)));
    zend_hash_apply(rest.array(), [](zval* member) {
        if (Z_ISREF_P(member)) zend_unwrap_reference(member);
        Message message = try_pack(member);
        int verdict = message ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_REMOVE;
        message.discard();
        return verdict;
    });
    return try_pack(rest.get());
}

}  // namespace

Superglobals::~Superglobals() {
    for (Message& value : values_) value.discard();
}

Ref<Superglobals> Superglobals::capture() {
    std::array<zval, count> values{};
    std::ranges::transform(names, values.begin(), current_value);
    if (captured.copy && std::ranges::equal(values, captured.originals, same_array)) return captured.copy;

    for (zval& value : values) Z_TRY_ADDREF(value);
    Ref<Superglobals> copy = make_shared<Superglobals>();
    copy->inherited_ = source;
    for (size_t index = 0; index < count; index++) {
        if (!Z_ISUNDEF(values[index])) copy->values_[index] = pack_what_crosses(values[index]);
    }
    forget_capture();
    captured = {Ref<Superglobals>(copy).leak(), values};
    return copy;
}

void Superglobals::make_lazy() {
    for (std::string_view name : names) {
        auto* global =
            static_cast<zend_auto_global*>(zend_hash_str_find_ptr(CG(auto_globals), name.data(), name.size()));
        global->jit = true;
        global->auto_global_callback = build;
    }
}

void Superglobals::install() { source = this; }

bool Superglobals::build(zend_string* name) {
    size_t index = std::ranges::find(names, std::string_view(name->val, name->len)) - names.begin();
    const Superglobals* holder = source;
    while (holder && !holder->values_[index]) holder = holder->inherited_.get();
    zval value;
    if (!holder || !holder->values_[index].copy(&value)) array_init(&value);
    if (index < std::size(PG(http_globals))) {
        zval_ptr_dtor(&PG(http_globals)[index]);
        ZVAL_COPY(&PG(http_globals)[index], &value);
    }
    zend_hash_update(&EG(symbol_table), name, &value);
    return false;
}

}  // namespace weft
