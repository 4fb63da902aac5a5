#include "Zend/async/io/stream_use.h"

#include <absl/container/node_hash_map.h>

#include "Zend/async/component.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/scheduler/call.h"

extern "C" {
#include "main/php_memory_streams.h"
}

namespace weft {
namespace {

struct States {
    absl::node_hash_map<php_stream*, StreamState> by_stream;
    // One PHP function asks several times in a row.
    php_stream* last_stream = nullptr;
    StreamState* last_state = nullptr;
};

constinit thread_local States* states = nullptr;

Turns* turns_for(php_stream* stream, StreamState& state, weft_purpose purpose) {
    if (purpose == WEFT_HOLDING) return nullptr;
    const bool has_position = stream->ops->seek && !(stream->flags & PHP_STREAM_FLAG_NO_SEEK) &&
                              !php_stream_is(stream, PHP_STREAM_IS_USERSPACE);
    return purpose == WEFT_READING || has_position ? &state.reading : &state.writing;
}

// A writer has no deadline: the one ahead of it either makes progress or times out.
bool wait_for_turn(php_stream* stream, Turns& turns, weft_purpose purpose) {
    php_netstream_data_t* socket = purpose == WEFT_READING ? socket_of(stream) : nullptr;
    const Waited waited = turns.take(socket ? deadline_of(&socket->timeout) : never);
    if (socket && waited == Waited::timed_out) socket->timeout_event = true;
    return waited == Waited::ready;
}

void drop(weft_stream_use* use) {
    use->unlink();
    efree(use);
}

// A fatal error leaves uses behind, of coroutines that are gone or have jumped out of them.
void drop_abandoned_uses(StreamState& state) {
    const std::vector<Coroutine*> living = active_scheduler->coroutines();
    for (weft_stream_use *use = state.uses.first(), *next = nullptr; use; use = next) {
        next = state.uses.after(*use);
        const bool lives = std::find(living.begin(), living.end(), use->user) != living.end();
        if (!lives || !use->user->stack_handle) drop(use);
    }
}

// Ends the users' waits with an error. Returns whether the running coroutine is among them.
bool hang_up(StreamState& state) {
    bool own = false;
    for (weft_stream_use *use = state.uses.first(), *next = nullptr; use; use = next) {
        next = state.uses.after(*use);
        own = own || use->user == active_scheduler->current;
        if (use->user->wait) use->user->wait->hang_up();
    }
    return own;
}

// Returns once the users have left, or false if this coroutine cannot wait for that.
bool evict(StreamState& state) {
    for (Backoff backoff; !state.uses.empty();) {
        if (hang_up(state) || !active_scheduler->can_switch() || !backoff.pause()) return false;
    }
    return true;
}

int free_evicted(php_stream* stream, StreamState& state, int options, zend_resource* held) {
    state.closer = active_scheduler->current;
    stream->in_free = 0;
    const int result = php_stream_free(stream, options);
    if (held) zend_list_delete(held);
    return result;
}

void (*next_error_callback)(int, zend_string*, uint32_t, zend_string*) = nullptr;

// A function whose wait is cancelled goes on to say that it has failed. The exception says it better.
void drop_warnings_of_cancelled_calls(int type, zend_string* file, uint32_t line, zend_string* message) {
    if (active_scheduler && (type & (E_WARNING | E_NOTICE)) && unwinding_from_cancellation()) return;
    next_error_callback(type, file, line, message);
}

void start_module(int /*module_number*/) {
    next_error_callback = std::exchange(zend_error_cb, drop_warnings_of_cancelled_calls);
}

void after_request() { delete std::exchange(states, nullptr); }

const Component component(Layer::io, {.start_module = start_module, .after_request = after_request});

}  // namespace

StreamState& state_of(php_stream* stream) {
    if (UNEXPECTED(!states)) states = new States;
    if (states->last_stream != stream) {
        states->last_stream = stream;
        states->last_state = &states->by_stream[stream];
    }
    return *states->last_state;
}

StreamState* find_state(php_stream* stream) {
    if (!states) return nullptr;
    if (states->last_stream == stream) return states->last_state;
    const auto found = states->by_stream.find(stream);
    return found == states->by_stream.end() ? nullptr : &found->second;
}

}  // namespace weft

using namespace weft;

bool weft_scheduled() { return active_scheduler != nullptr; }
bool weft_may_suspend() { return may_suspend(); }

bool weft_stream_enter(weft_stream_use** use, php_stream* stream, weft_purpose purpose) {
    if (!active_scheduler) return true;
    const bool filtered = stream->readfilters.head || stream->writefilters.head;
    if (stream->ops == &php_stream_memory_ops && !filtered) return true;

    StreamState& state = state_of(stream);
    Coroutine* const user = active_scheduler->current;
    if (UNEXPECTED(state.closer) && state.closer != user) return false;
    Turns* turns = turns_for(stream, state, purpose);
    if (turns && turns->held() && !turns->held_by_another()) return true;

    auto* entered = new (emalloc(sizeof(weft_stream_use))) weft_stream_use;
    entered->user = user;
    state.uses.push_back(*entered);
    if (turns && !(turns->held() ? wait_for_turn(stream, *turns, purpose) : turns->take() == Waited::ready)) {
        drop(entered);
        return false;
    }
    if (turns) state.at_end = false;
    entered->turns = turns;
    *use = entered;
    return true;
}

void weft_stream_leave(weft_stream_use* use) {
    if (use->turns) use->turns->give_back();
    drop(use);
}

bool weft_stream_has_other_reader(php_stream* stream) {
    const StreamState* state = active_scheduler ? find_state(stream) : nullptr;
    return state && state->reading.held_by_another() && socket_of(stream);
}

bool weft_stream_close_in_use(php_stream* stream, int options, int* result) {
    if (!active_scheduler) return false;
    // Flushing a filter may wait, and nobody else may start on the stream meanwhile.
    StreamState* state = stream->writefilters.head ? &state_of(stream) : find_state(stream);
    if (!state) return false;
    if (UNEXPECTED(CG(unclean_shutdown))) drop_abandoned_uses(*state);
    if (state->uses.empty()) {
        if (options & PHP_STREAM_FREE_RELEASE_STREAM) state->closer = active_scheduler->current;
        return false;
    }
    if (stream->in_free) return true;

    // No coroutine has this address, so all are refused, this one included.
    state->closer = reinterpret_cast<const Coroutine*>(state);
    stream->in_free = 1;
    zend_resource* held = stream->res && GC_REFCOUNT(stream->res) > 0 ? stream->res : nullptr;
    if (held) {
        GC_ADDREF(held);
        zend_list_close(held);
    }
    if (evict(*state)) {
        *result = free_evicted(stream, *state, options, held);
        return true;
    }
    spawn_duty([=] {
        if (evict(*state)) free_evicted(stream, *state, options, held);
    });
    return true;
}

void weft_stream_freed(php_stream* stream) {
    if (!states) return;
    if (states->last_stream == stream) states->last_stream = nullptr;
    states->by_stream.erase(stream);
}
