#include "Zend/async/code/source.h"

#include <absl/hash/hash.h>
#include <absl/strings/string_view.h>

#include <unordered_map>
#include <vector>

#include "Zend/async/code/script.h"
#include "Zend/async/core/guarded.h"

namespace weft {
namespace {

// Holds no references. Never destroyed, as sources may outlast static objects.
Guarded<std::unordered_multimap<size_t, Source*>>& sources_by_hash() {
    static auto* index = new Guarded<std::unordered_multimap<size_t, Source*>>;
    return *index;
}

// Owns the sources whose scripts lie in shared memory for good.
Guarded<std::vector<Ref<Source>>>& immortals() {
    static auto* all = new Guarded<std::vector<Ref<Source>>>;
    return *all;
}

}  // namespace

Source::Source(const Content& content, uint32_t first_anonymous_class)
    : kind_(content.kind), path_(content.path), text_(content.text), first_anonymous_class_(first_anonymous_class) {}

Source::~Source() {
    delete shared_script_.load();
    if (!is_indexed_) return;
    auto index = sources_by_hash().lock();
    auto entry = index->equal_range(hash_).first;
    while (entry->second != this) ++entry;
    index->erase(entry);
}

Ref<Source> Source::find_or_make(const Content& content, uint32_t (*first_anonymous_class)(size_t)) {
    // Abseil leaves a standard view to std::hash, which is several times slower.
    size_t hash = absl::HashOf(content.kind, content.path, absl::string_view(content.text.data(), content.text.size()));
    auto index = sources_by_hash().lock();
    for (auto [entry, end] = index->equal_range(hash); entry != end; ++entry) {
        Source* known = entry->second;
        if (known->kind_ != content.kind || known->path_ != content.path || known->text_ != content.text) continue;
        if (known->is_immortal_ || known->try_retain()) return Ref<Source>::adopt(known);
    }
    Ref<Source> source = make_distinct(content, first_anonymous_class(content.text.size()));
    source->hash_ = hash;
    source->is_indexed_ = true;
    index->emplace(hash, source.get());
    return source;
}

Ref<Source> Source::make_distinct(const Content& content, uint32_t first_anonymous_class) {
    return Ref<Source>::adopt(new Source(content, first_anonymous_class));
}

Ref<Source> Source::of_compiled(zend_persistent_script* compiled, std::string_view path) {
    Ref<Source> source = make_distinct({Kind::file, path, {}}, 0);
    source->compiled_ = compiled;
    return source;
}

const Script* Source::share(std::unique_ptr<Script> script) {
    if (!compiled_) {
        // This count is never given back, so the uncounted owners that follow are safe.
        immortals().lock()->emplace_back(this);
        is_immortal_.store(true, std::memory_order_release);
    }
    shared_script_.store(script.get(), std::memory_order_release);
    return script.release();
}

}  // namespace weft
