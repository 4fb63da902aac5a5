#include "Zend/async/thread/proxy.h"

#include <absl/container/flat_hash_map.h>

namespace weft {
namespace {

thread_local absl::flat_hash_map<const Shared*, Proxy*> proxies;

}  // namespace

Proxy::~Proxy() {
    if (target_) proxies.erase(target_.get());
}

bool Proxy::check_unbound() const {
    if (target_) zend_throw_error(nullptr, "Cannot call constructor twice");
    return !target_;
}

void Proxy::bind(Ref<Shared> target) {
    target_ = std::move(target);
    proxies[target_.get()] = this;
}

Proxy* Proxy::existing(const Shared* target) {
    auto entry = proxies.find(target);
    return entry == proxies.end() ? nullptr : entry->second;
}

void* Proxy::pack(zend_object* object) { return Ref<Shared>(unwrap<Proxy>(object)->target_).leak(); }

void Proxy::release_handle(void* handle, Transferable::Fate /*fate*/) { static_cast<Shared*>(handle)->release(); }

}  // namespace weft
