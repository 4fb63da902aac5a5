#include "Zend/async/scheduler/report.h"

#include "Zend/async/scheduler/wait.h"

namespace weft {
namespace {

using Phase = Coroutine::Phase;

std::string at(const zend_execute_data* frame) {
    const Location location(frame);
    return location ? " at " + Report::place(location) : "";
}

std::string activity_of(const Coroutine& coroutine) {
    if (coroutine.phase == Phase::running) return "running" + at(EG(current_execute_data));
    if (!coroutine.started) return "not started";
    if (coroutine.phase != Phase::waiting) return "ready to go on" + at(coroutine.frames.innermost);
    return "waiting " + Report::duration(read_clock(CLOCK_MONOTONIC_COARSE) - coroutine.wait->since()) + " for " +
           coroutine.wait->describe() + at(coroutine.frames.innermost);
}

std::string line_for(Coroutine& coroutine) {
    std::string text = "Coroutine " + std::to_string(coroutine.id);
    if (&coroutine == scheduler().main.get()) text += " (main)";
    if (coroutine.zombie) text += " (zombie)";
    if (coroutine.cancellation_requested()) text += " (cancelled)";
    if (coroutine.spawned_at) text += ", spawned at " + Report::place(coroutine.spawned_at);
    return text + ": " + activity_of(coroutine);
}

std::string line_for(const Scope& scope) {
    if (scope.global()) return "Global scope";
    std::string text = scope.kind;
    if (scope.cancelled()) text += " (cancelled)";
    return scope.created_at ? text + ", created at " + Report::place(scope.created_at) : text;
}

// Scopes with no coroutine under them are left out.
void describe_tree(Report& report, const Scope& root) {
    std::vector<const Scope*> path;
    for (const Scope* scope = &root; scope; scope = scope->next_under(root)) {
        while (!path.empty() && path.back() != scope->parent()) path.pop_back();
        path.push_back(scope);
        if (scope->empty()) continue;
        report.line(path.size() - 1, line_for(*scope));
        for (Coroutine& member : scope->members()) report.line(path.size(), line_for(member));
    }
}

}  // namespace

void Report::line(size_t depth, const std::string& text) {
    // Beyond this, a deep tree's text would be mostly spaces.
    constexpr size_t deepest = 32;
    text_.append(2 * std::min(depth, deepest), ' ').append(text).push_back('\n');
}

std::string Report::place(const Location& location) {
    zend_string* text = location.text();
    std::string copy(ZSTR_VAL(text), ZSTR_LEN(text));
    zend_string_release(text);
    return copy;
}

std::string Report::duration(Nanoseconds time) {
    if (time < second) return std::to_string(time / millisecond) + " ms";
    return std::to_string(time / second) + "." + std::to_string(time % second / (second / 10)) + " s";
}

void describe_scopes(Report& report) {
    for (const Scope& root : scheduler().root_scopes) describe_tree(report, root);
}

std::string describe_all() {
    Report report;
    describe_scopes(report);
    if (describe_threads) describe_threads(report);
    return report.text();
}

void print_deadlock_report() {
    const std::string text = "Deadlock: every coroutine is waiting.\n" + describe_all();
    php_output_write(text.data(), text.size());
}

}  // namespace weft
