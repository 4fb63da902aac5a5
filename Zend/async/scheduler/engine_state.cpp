#include "Zend/async/scheduler/engine_state.h"

#include <optional>

#include "Zend/async/component.h"
#include "Zend/async/request_allocator.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {

struct SavedState : InRequestMemory {
    ~SavedState() {
        for (php_output_handler* buffer : buffers) php_output_handler_free(&buffer);
        for (zend_string* text : {tokenized, error_message, error_file}) {
            if (text) zend_string_release(text);
        }
    }

    std::optional<ErrorHandlers> handlers;
    std::vector<php_output_handler*, RequestAllocator<php_output_handler*>> buffers;
    php_json_error_code json_error = PHP_JSON_ERROR_NONE;
    php_pcre_error_code pcre_error = PHP_PCRE_NO_ERROR;
    zend_string* tokenized = nullptr;
    char* token_position = nullptr;
    int error_type = 0;
    int error_line = 0;
    zend_string* error_message = nullptr;
    zend_string* error_file = nullptr;
    Value http_headers;
    List<Waiter> waiting_for_its_turn;
    // The coroutine whose turn it waits for itself.
    Coroutine* waits_for = nullptr;
};

namespace {

constinit thread_local int buffers_at_start = 0;

const Component component(Layer::scheduler, {.start_request = [] { buffers_at_start = php_output_get_level(); }});

int count_shared_buffers() {
    int count = std::min(buffers_at_start, php_output_get_level());
    // zlib.output_compression starts after this module does.
    auto** buffers = static_cast<php_output_handler**>(zend_stack_base(&OG(handlers)));
    return count + (count < php_output_get_level() &&
                    zend_string_equals_literal(buffers[count]->name, "zlib output compression"));
}

int unsilenced_error_reporting() {
    if (!E_HAS_ONLY_FATAL_ERRORS(EG(error_reporting))) return EG(error_reporting);
    const char* setting = INI_STR("error_reporting");
    return setting ? static_cast<int>(ZEND_STRTOL(setting, nullptr, 10)) : E_ALL;
}

SavedState& saved_state_of(Coroutine& coroutine) {
    if (!coroutine.saved_state) coroutine.saved_state = new SavedState;
    return *coroutine.saved_state;
}

// Gives up at a deadlock, where the other must be waiting for this one in some way that it cannot see.
class TurnWait final : public Waiter, private Timer {
public:
    TurnWait(Coroutine& other, const char* what) : Waiter(saved_state_of(other).waiting_for_its_turn, what) {
        active_scheduler->timers.arm(*this, never - 1, false);
    }

private:
    void expire() override {
        gave_up_ = true;
        offer();
    }
    bool finish(zval* result) override {
        ZVAL_BOOL(result, !gave_up_);
        abandon();
        return true;
    }
    void abandon() override {
        unlink();
        disarm(*this);
    }

    bool gave_up_ = false;
};

}  // namespace

EngineState::EngineState()
    : core_(*TSRMG_FAST_BULK_STATIC(core_globals_offset, php_core_globals*)),
      basic_(*TSRMG_BULK_STATIC(basic_globals_id, php_basic_globals*)),
      output_(*TSRMG_BULK_STATIC(output_globals_id, zend_output_globals*)),
      json_(*TSRMG_BULK_STATIC(json_globals_id, zend_json_globals*)),
      pcre_(*TSRMG_BULK_STATIC(pcre_globals_id, zend_pcre_globals*)),
      error_reporting_(unsilenced_error_reporting()),
      shared_buffers_(count_shared_buffers()) {}

void EngineState::inherit(Coroutine& child) { saved_state_of(child).handlers.emplace().copy_current(); }

void EngineState::put_aside(Coroutine& coroutine) {
    if (EG(error_reporting) != error_reporting_ && &coroutine == active_scheduler->main.get()) {
        error_reporting_ = unsilenced_error_reporting();
    }
    if (EG(error_reporting) != error_reporting_) {
        coroutine.error_reporting = std::exchange(EG(error_reporting), error_reporting_);
    }
    shared_buffers_ = std::min(shared_buffers_, output_.handlers.top);
    if (!touched()) return;

    SavedState& saved = saved_state_of(coroutine);
    if (handlers.own()) handlers.give_up(saved.handlers.emplace());
    if (output_.handlers.top != shared_buffers_) {
        auto** buffers = static_cast<php_output_handler**>(zend_stack_base(&output_.handlers));
        saved.buffers.assign(buffers + shared_buffers_, buffers + output_.handlers.top);
        output_.handlers.top = shared_buffers_;
        output_.active = shared_buffers_ == 0 ? nullptr : buffers[shared_buffers_ - 1];
    }
    saved.json_error = std::exchange(json_.error_code, PHP_JSON_ERROR_NONE);
    saved.pcre_error = std::exchange(pcre_.error_code, PHP_PCRE_NO_ERROR);
    saved.tokenized = std::exchange(basic_.strtok_string, nullptr);
    saved.token_position = std::exchange(basic_.strtok_last, nullptr);
    saved.error_type = std::exchange(core_.last_error_type, 0);
    saved.error_line = std::exchange(core_.last_error_lineno, 0);
    saved.error_message = std::exchange(core_.last_error_message, nullptr);
    saved.error_file = std::exchange(core_.last_error_file, nullptr);
    saved.http_headers = Value::adopt(&basic_.last_http_headers);
    ZVAL_UNDEF(&basic_.last_http_headers);
}

void EngineState::bring_back_saved(Coroutine& coroutine) {
    SavedState& saved = *std::exchange(coroutine.saved_state, nullptr);
    if (saved.handlers) handlers.take(*saved.handlers);
    for (php_output_handler* buffer : saved.buffers) {
        buffer->level = zend_stack_push(&output_.handlers, &buffer);
        output_.active = buffer;
    }
    saved.buffers.clear();
    json_.error_code = saved.json_error;
    pcre_.error_code = saved.pcre_error;
    if (saved.tokenized) {
        std::swap(basic_.strtok_string, saved.tokenized);
        basic_.strtok_last = saved.token_position;
        basic_.strtok_len = ZSTR_LEN(basic_.strtok_string);
    }
    // A fatal error in another coroutine is what shutdown functions need to see.
    if (!core_.last_error_message) {
        core_.last_error_type = saved.error_type;
        core_.last_error_lineno = saved.error_line;
        std::swap(core_.last_error_message, saved.error_message);
        std::swap(core_.last_error_file, saved.error_file);
    }
    std::swap(basic_.last_http_headers, *saved.http_headers.get());
    wake_all(saved.waiting_for_its_turn);
    delete &saved;
}

void EngineState::flush_own_output() {
    Value pending = catch_error();
    while (output_.handlers.top > shared_buffers_ && output_.active && !output_.running) {
        output_.active->flags |= PHP_OUTPUT_HANDLER_REMOVABLE;
        php_output_end();
    }
    if (pending) throw_error(std::move(pending));
}

void discard_state(Coroutine& coroutine) { delete std::exchange(coroutine.saved_state, nullptr); }

bool wait_for_turn_of(Coroutine& other, const char* what) {
    Scheduler& s = *active_scheduler;
    if (!s.can_switch()) return false;
    for (Coroutine* link = &other; link; link = link->saved_state ? link->saved_state->waits_for : nullptr) {
        if (link == s.current) return false;
    }
    // The one that it waits for must not end first and be freed.
    Ref<Coroutine> held = &other;
    Coroutine& self = *s.current;
    saved_state_of(self).waits_for = &other;
    zval had_turn;
    ZVAL_FALSE(&had_turn);
    wait_here(new TurnWait(other, what), &had_turn);
    if (self.saved_state) discard_state(self);
    return Z_TYPE(had_turn) == IS_TRUE;
}

}  // namespace weft
