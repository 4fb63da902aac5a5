#include "Zend/async/sync/iterate.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/scheduler/runner.h"
#include "Zend/async/scheduler/scope_wait.h"

namespace weft {
namespace {

// One coroutine reads the items, and lets each call start before it reads the next. So an iterator that waits
// can be interrupted, and nothing is read ahead of a call that stops the loop at once.
class Iteration {
public:
    Iteration(const zval* items, Value callback, IterateOptions options)
        : items_(items), callback_(std::move(callback)), options_(options) {
        scope_->allows_zombies = false;
        scope_->kind = "iterate()";
    }

    static void* operator new(size_t size) { return emalloc(size); }
    static void operator delete(void* memory) { efree(memory); }
    void retain() { holders_++; }
    void release() {
        if (--holders_ == 0) delete this;
    }

    void run();

private:
    class Call;

    void read();
    void read_array();
    void read_iterator();
    bool await_fewer_than(size_t limit);
    bool await_turn();
    void start_call(const zval* value, const zval* key);
    void call_started();
    void call_ended(Coroutine& call);
    void give_up(Value cancellation);

    Value items_;
    Value callback_;
    IterateOptions options_;
    const Ref<Scope> scope_ = Scope::child_of(current_scope());
    // Set while the reader is inside the iterator.
    Coroutine* reading_ = nullptr;
    List<Waiter> reader_line_;
    // Cancellations reach no scope, yet the caller must hear of one that cut the work short.
    Value cancellation_;
    size_t started_ = 0;
    size_t running_ = 0;
    size_t holders_ = 0;
    bool stopped_ = false;
    bool complete_ = false;
};

class Iteration::Call final : public CallCoroutine {
public:
    Call(Iteration& iteration, const zend_fcall_info_cache& callable, std::span<const zval> arguments)
        : CallCoroutine(callable, arguments, nullptr), iteration_(&iteration) {}

    void run() override {
        iteration_->call_started();
        CallCoroutine::run();
    }

private:
    void on_settled() override { iteration_->call_ended(*this); }

    Ref<Iteration> iteration_;
};

void Iteration::run() {
    if (!scope_->check_open()) return;
    spawn_job(*scope_, [self = Ref<Iteration>(this)] { self->read(); });
    Value error;
    while (!scope_->empty()) {
        zval ignored;
        const bool can_wait = can_park(scheduler());
        wait_here(new ScopeWait(*scope_, ScopeWait::Until::empty), &ignored);
        if (!EG(exception)) continue;
        if (is_exit(EG(exception)) || !can_wait) return scope_->cancel({});
        Value thrown = catch_error();
        scope_->cancel(is_cancellation(thrown) ? thrown : Value());
        // A real error goes first, because an uncaught cancellation is silent.
        if (!error || (is_cancellation(error) && !is_cancellation(thrown))) std::swap(error, thrown);
        add_cause(error, std::move(thrown));
    }
    if (!error && (cancellation_ || !complete_)) error = cancellation_or(cancellation_, "The scope has been cancelled");
    if (error) throw_error(std::move(error));
}

void Iteration::read() {
    Z_TYPE_P(items_.get()) == IS_ARRAY ? read_array() : read_iterator();
    if (EG(exception)) {
        Value error = catch_failure();
        if (!is_cancellation(error)) return throw_error(std::move(error));
        if (!stopped_) return give_up(std::move(error));
    }
    if (!await_fewer_than(1) || scope_->cancelled()) return;
    complete_ = true;
    if (!options_.cancels_leftovers) return;
    // What the last call spawned gets its start, like the rest.
    yield_here();
    scope_->cancel(make_error(async_cancellation_class, "iterate() has finished"));
}

void Iteration::read_array() {
    zend_ulong index = 0;
    zend_string* name = nullptr;
    zval* value = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(items_.array(), index, name, value) {
        if (!await_turn()) return;
        zval key;
        if (name) {
            ZVAL_STR(&key, name);
        } else {
            ZVAL_LONG(&key, static_cast<zend_long>(index));
        }
        start_call(value, &key);
    }
    ZEND_HASH_FOREACH_END();
}

void Iteration::read_iterator() {
    zend_class_entry* type = items_.object()->ce;
    zend_object_iterator* iterator = type->get_iterator(type, items_.get(), false);
    if (!iterator) return;
    const Value owner = Value::adopt(&iterator->std);
    const zend_object_iterator_funcs& steps = *iterator->funcs;
    for (zend_long position = 0; await_turn(); position++) {
        reading_ = &current_coroutine();
        iterator->index = position;
        if (position != 0) {
            steps.move_forward(iterator);
        } else if (steps.rewind) {
            steps.rewind(iterator);
        }
        const bool valid = !EG(exception) && steps.valid(iterator) == SUCCESS && !EG(exception);
        const zval* current = valid ? steps.get_current_data(iterator) : nullptr;
        const Value value = current ? Value(current) : Value();
        Value key;
        ZVAL_LONG(key.get(), position);
        if (value && !EG(exception) && steps.get_current_key) steps.get_current_key(iterator, key.get());
        reading_ = nullptr;
        if (!value || EG(exception) || stopped_ || scope_->cancelled()) break;
        start_call(value.get(), key.get());
    }
    // The iterator may have finished before the interruption could reach it.
    if (stopped_ && !scope_->cancelled()) current_coroutine().take_cancellation();
}

bool Iteration::await_fewer_than(size_t limit) {
    zval ignored;
    while (running_ >= limit && !EG(exception))
        wait_here(new Waiter(reader_line_, "a callback of iterate()"), &ignored);
    return !EG(exception);
}

bool Iteration::await_turn() {
    return await_fewer_than(options_.concurrency != 0 ? options_.concurrency : SIZE_MAX) && !stopped_ &&
           !scope_->cancelled();
}

void Iteration::start_call(const zval* value, const zval* key) {
    const zend_fcall_info_cache callable = callable_of(callback_.object());
    const zval arguments[] = {*value, *key};
    // Built-in functions refuse arguments that they do not declare.
    const zend_function& function = *callable.function_handler;
    const bool takes_key = function.type == ZEND_USER_FUNCTION || function.common.required_num_args > 1 ||
                           (function.common.fn_flags & ZEND_ACC_VARIADIC);
    Ref<Coroutine> call = create<Call, Coroutine>(*this, callable, std::span(arguments, takes_key ? 2 : 1));
    call->spawned_at.set(current_coroutine().spawned_at);
    call->launch(*scope_, true);
    call.reset();
    running_++;
    zval ignored;
    wait_here(new Waiter(reader_line_, "a callback of iterate()"), &ignored);
}

// The reader goes on as soon as the call waits, or calls would start only one to each round of the run queue.
void Iteration::call_started() {
    constexpr size_t calls_per_round = 64;
    Waiter* reader = reader_line_.pop();
    if (!reader) return;
    reader->offer();
    if (++started_ % calls_per_round != 0) scheduler().promote(reader->coroutine());
}

void Iteration::call_ended(Coroutine& call) {
    running_--;
    wake_all(reader_line_);
    if (call.settled_as_cancelled()) return give_up(call.outcome());
    if (Z_TYPE_P(call.outcome().get()) != IS_FALSE || std::exchange(stopped_, true)) return;
    if (reading_) reading_->cancel(make_error(async_cancellation_class, "iterate() was stopped by its callback"));
}

void Iteration::give_up(Value cancellation) {
    if (!cancellation_) cancellation_ = std::move(cancellation);
    if (!scope_->cancelled()) scope_->cancel(cancellation_);
}

}  // namespace

void iterate(const zval* items, Value callback, IterateOptions options) {
    Ref<Iteration>(new Iteration(items, std::move(callback), options))->run();
}

}  // namespace weft
