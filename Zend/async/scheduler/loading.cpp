// Work that is done once for all coroutines: autoloading a class, require_once, compiling, collecting cycles.
// One that finds another in the middle of it waits.

#include "Zend/async/component.h"
#include "Zend/async/scheduler/c_frame_state.h"

namespace weft {
namespace {

bool runs_file(const Coroutine& coroutine, zend_string* path) {
    for (const zend_execute_data* frame = coroutine.frames.innermost; frame; frame = frame->prev_execute_data) {
        const zend_function* function = frame->func;
        if (function && function->type == ZEND_USER_FUNCTION && !function->common.function_name &&
            zend_string_equals(function->op_array.filename, path)) {
            return true;
        }
    }
    return false;
}

// Wraps a compiler entry point. Its state is per thread, and an error handler or stream wrapper may run inside it.
template <auto& hook, class... Arguments>
void forbid_switching_in() {
    static auto next = hook;
    hook = [](Arguments... arguments) {
        Scheduler* s = active_scheduler;
        if (s) s->no_switch++;
        zend_op_array* code = next(arguments...);
        if (s) s->no_switch--;
        return code;
    };
}

int (*next_collector)() = nullptr;

int collect_in_turn() {
    Scheduler* s = active_scheduler;
    if (!s || s->collector == s->current) return next_collector();
    while (s->collector) {
        if (!wait_for_turn_of(*s->collector, "the garbage collector")) return 0;
    }
    s->collector = s->current;
    int collected = next_collector();
    s->collector = nullptr;
    return collected;
}

void wrap_engine_hooks(int /*module_number*/) {
    forbid_switching_in<zend_compile_file, zend_file_handle*, int>();
    forbid_switching_in<zend_compile_string, zend_string*, const char*, zend_compile_position>();
    next_collector = std::exchange(gc_collect_cycles, collect_in_turn);
}

const Component component(Layer::scheduler, {.start_module = wrap_engine_hooks});

}  // namespace
}  // namespace weft

using namespace weft;

bool weft_await_class(zend_string* lowercase_name) {
    const zend_object* pending = EG(exception);
    while (CFrameState::autoloading(nullptr)) {
        const auto* declared = static_cast<zend_class_entry*>(zend_hash_find_ptr(EG(class_table), lowercase_name));
        if (declared && (declared->ce_flags & ZEND_ACC_LINKED)) break;
        Coroutine* loader = CFrameState::autoloading(lowercase_name);
        // A class that is declared but not linked is waiting for its parent or an interface to load.
        if (!loader && declared && !(EG(in_autoload) && zend_hash_num_elements(EG(in_autoload)) != 0)) {
            loader = CFrameState::autoloading(nullptr);
        }
        if (!loader || !wait_for_turn_of(*loader, "a class that another coroutine is loading")) break;
    }
    return EG(exception) == pending;
}

void weft_including_once(zend_string* path) {
    Scheduler& s = *active_scheduler;
    s.current->has_included = true;
    s.inclusions.insert_or_assign(std::string(ZSTR_VAL(path), ZSTR_LEN(path)),
                                  Scheduler::Inclusion{s.current, s.last_id});
}

void weft_await_include(zend_string* path) {
    Scheduler& s = *active_scheduler;
    for (;;) {
        auto entry = s.inclusions.find(std::string_view(ZSTR_VAL(path), ZSTR_LEN(path)));
        if (entry == s.inclusions.end() || entry->second.includer == s.current) return;
        Coroutine& includer = *entry->second.includer;
        if (!runs_file(includer, path)) {
            s.inclusions.erase(entry);
            return;
        }
        // What the file itself has spawned is part of it, and the file may be waiting for that.
        const bool spawned_since = s.current->id > entry->second.last_id_before;
        if (spawned_since && (&includer == s.main.get() || s.current->spawner_id == includer.id)) return;
        if (!wait_for_turn_of(includer, "a file that another coroutine is loading")) return;
    }
}
