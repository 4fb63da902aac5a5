#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "Zend/async/core/ref.h"

struct _zend_persistent_script;  // NOLINT(bugprone-reserved-identifier): opcache's name

namespace weft {

class Script;

// Tells a function from the others in its source, however and wherever that was compiled.
using FunctionKey = uint64_t;

// One version of a file or of an evaluated string, shared by every runtime. Sources are told apart by their content,
// so none is ever stale.
class Source : public Shared {
public:
    // Strings differ in where the scanner starts; the values are those of zend_compile_position.
    enum class Kind : uint8_t { string_at_shebang, string_at_open_tag, string_after_open_tag, file };

    struct Content {
        Kind kind;
        std::string_view path;
        std::string_view text;
    };

    // The source with this content. `first_anonymous_class` is called only if there was none.
    static Ref<Source> find_or_make(const Content& content, uint32_t (*first_anonymous_class)(size_t text_size));
    // One that find_or_make() never returns.
    static Ref<Source> make_distinct(const Content& content, uint32_t first_anonymous_class);
    // Stands for a script that opcache compiled by itself. It has no text, and is valid while the cache is pinned.
    static Ref<Source> of_compiled(_zend_persistent_script* compiled, std::string_view path);

    ~Source() override;

    // A cached source is never freed, so the threads that pass it around need not contend for its count.
    void retain() const {
        if (!is_immortal_.load(std::memory_order_acquire)) Shared::retain();
    }
    void release() const {
        if (!is_immortal_.load(std::memory_order_acquire)) Shared::release();
    }

    Kind kind() const { return kind_; }
    const std::string& path() const { return path_; }
    const std::string& text() const { return text_; }
    // Where the numbers in the names of its anonymous classes start.
    uint32_t first_anonymous_class() const { return first_anonymous_class_; }

    // Opcache's own compilation, for a source made by of_compiled().
    _zend_persistent_script* compiled() const { return compiled_; }

    // The compilation that all runtimes share, once there is one.
    const Script* shared_script() const { return shared_script_.load(std::memory_order_acquire); }
    // Held while making that, so that it is made once.
    std::mutex& compile_lock() { return compile_lock_; }
    const Script* share(std::unique_ptr<Script> script);

private:
    Source(const Content& content, uint32_t first_anonymous_class);

    const Kind kind_;
    const std::string path_;
    const std::string text_;
    const uint32_t first_anonymous_class_;
    _zend_persistent_script* compiled_ = nullptr;
    size_t hash_ = 0;
    bool is_indexed_ = false;
    std::atomic<bool> is_immortal_{false};
    std::atomic<const Script*> shared_script_{nullptr};
    std::mutex compile_lock_;
};

}  // namespace weft
