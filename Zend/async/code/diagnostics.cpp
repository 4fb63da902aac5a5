#include "Zend/async/code/diagnostics.h"

#include <utility>

#include "Zend/async/code/bailout.h"
#include "Zend/async/code/text.h"

namespace weft {
namespace {

constinit thread_local Diagnostics* diverted_to = nullptr;
decltype(zend_error_cb) next_error_callback = nullptr;

void on_error(int type, zend_string* path, uint32_t line, zend_string* message) {
    if (!diverted_to) return next_error_callback(type, path, line, message);
    diverted_to->push_back({type, path ? std::string(text_of(path)) : "Unknown", line, std::string(text_of(message))});
    if ((type & E_FATAL_ERRORS) && !(type & E_DONT_BAIL)) zend_bailout();
}

}  // namespace

void divert_errors(Diagnostics* list) { diverted_to = list; }

void raise(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        zend_string* path = request_string(diagnostic.path);
        zend_string* message = request_string(diagnostic.message);
        zend_error_zstr_at(diagnostic.type, path, diagnostic.line, message);
        zend_string_release(message);
        zend_string_release(path);
    }
}

void raise_and_clear(Diagnostics& diagnostics) {
    if (diagnostics.empty()) return;
    // A handler may compile, and so add to the list.
    auto* taken = new Diagnostics(std::exchange(diagnostics, {}));
    bool survived = survives_bailout([&] { raise(*taken); });
    delete taken;
    if (!survived) zend_bailout();
}

void install_error_diversion() { next_error_callback = std::exchange(zend_error_cb, on_error); }

}  // namespace weft
