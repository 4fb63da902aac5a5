#include "Zend/async/inherit/estate.h"

#include "Zend/async/code/shared_memory.h"
#include "Zend/async/component.h"
#include "Zend/async/errors.h"
#include "Zend/async/inherit/inheritance.h"
#include "ext/opcache/late_cache.h"

namespace weft {
namespace {

constinit thread_local bool is_spawned = false;

void forget_request() {
    for (Declarations** held : {&published_declarations, &inherited_declarations}) {
        if (*held) std::exchange(*held, nullptr)->release();
    }
    is_spawned = cache_is_pinned = false;
}

const Component component(Layer::code, {.after_request = forget_request});

}  // namespace

Estate::~Estate() {
    auto values = values_.lock();
    for (auto& [key, constant] : values->constants) constant.discard();
}

Message Estate::find_constant(std::string_view key) {
    for (Estate* estate = this; estate; estate = estate->spawners_estate()) {
        auto values = estate->values_.lock();
        auto found = values->constants.find(absl::string_view(key.data(), key.size()));
        if (found != values->constants.end()) return found->second;
    }
    return {};
}

Ref<AutoloaderSnapshot> Estate::autoloaders() {
    for (Estate* estate = this; estate; estate = estate->spawners_estate()) {
        if (Ref<AutoloaderSnapshot> snapshot = estate->values_.lock()->autoloaders) return snapshot;
    }
    return {};
}

void Estate::add_constant(std::string_view key, Message constant) {
    if (!values_.lock()->constants.try_emplace(std::string(key), constant).second) constant.discard();
}

void Estate::set_autoloaders(Ref<AutoloaderSnapshot> snapshot) { std::swap(values_.lock()->autoloaders, snapshot); }

Message try_pack(std::span<const zval> values, Value& refusal) {
    Message message = Message::pack(values, {.many_readers = true});
    if (!message && !is_exit(EG(exception))) refusal = catch_error();
    return message;
}

Inheritance Inheritance::take(bool inherit) {
    if (!is_spawned) start_cache();
    Inheritance inheritance;
    inheritance.cache_is_pinned_ = cache_is_pinned;
    inheritance.skips_shebang_ = CG(skip_shebang);
    if (!inherit) return inheritance;

    if (!Estate::published()) {
        auto* estate = new Estate(inherited_declarations);
        publish_declarations(*estate);
        publish_constants(*estate);
        publish_autoloading(*estate);
    }
    share_autoloaders();
    inheritance.declarations_ = Estate::published();
    return inheritance;
}

void Inheritance::install() const {
    is_spawned = true;
    CG(skip_shebang) = skips_shebang_;
    cache_is_pinned = cache_is_pinned_;
    // Code and values from opcache could outlive this thread, so it uses them only if its top-level request does.
    if (!cache_is_pinned) ZCG(accelerator_enabled) = false;
    // Patterns from opcache's memory may enter the PCRE cache even if opcache has not admitted this request.
    ZCG(pcre_reseted) = false;
    inherited_declarations = static_cast<Declarations*>(Ref(declarations_).leak());
}

}  // namespace weft
