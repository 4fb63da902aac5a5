// Fiber::getCoroutine(): a Fiber seen through the methods of a Coroutine.

#include "Zend/async/scheduler/scheduler.h"
#include "ext/async/binding.h"

extern "C" {
#include "Zend/zend_extensions.h"
#include "Zend/zend_observer.h"
}

using namespace weft;

namespace {

// Where a Fiber keeps its view, in its context.
int view_slot = -1;

// The Fiber runs inside whichever coroutine resumes it, so the scheduler never sees this object.
class FiberView final : public Coroutine {
public:
    explicit FiberView(zend_object* fiber) : fiber_(fiber) {
        id = ++scheduler().last_id;
        state().context.reserved[view_slot] = this;
        follow(state().context.status);
    }
    ~FiberView() override { state().context.reserved[view_slot] = nullptr; }

    void trace(Tracer& tracer) override {
        Coroutine::trace(tracer);
        tracer(fiber_);
    }

    // Only a suspended Fiber has a point to throw at.
    void cancel(Value reason) override {
        if (settled() || state().context.status != ZEND_FIBER_STATUS_SUSPENDED || state().caller) return;
        reason_ = cancellation_or(std::move(reason), "Coroutine cancelled");
        Value thrown = reason_;
        zend_call_method_with_1_params(fiber_.object(), nullptr, nullptr, "throw", nullptr, thrown.get());
        if (EG(exception) == thrown.object()) catch_error();
    }

    void follow(zend_fiber_status status) {
        started = status != ZEND_FIBER_STATUS_INIT;
        phase = status == ZEND_FIBER_STATUS_RUNNING ? Phase::running : Phase::queued;
        if (status != ZEND_FIBER_STATUS_DEAD) return;
        phase = Phase::finished;
        if (!(state().flags & (ZEND_FIBER_FLAG_THREW | ZEND_FIBER_FLAG_BAILOUT)))
            return succeed(Value(&state().result));
        // The exception itself goes to whoever resumed the Fiber.
        fail(reason_ ? std::move(reason_) : make_error(async_exception_class, "The fiber threw an exception"));
    }

private:
    zend_fiber& state() { return *reinterpret_cast<zend_fiber*>(fiber_.object()); }

    Value fiber_;
    Value reason_;
};

FiberView* view_of(const zend_fiber_context* context) {
    return context->kind == zend_ce_fiber ? static_cast<FiberView*>(context->reserved[view_slot]) : nullptr;
}

void follow_switch(zend_fiber_context* from, zend_fiber_context* to) {
    if (FiberView* view = view_of(from)) {
        view->follow(from->status == ZEND_FIBER_STATUS_DEAD ? from->status : ZEND_FIBER_STATUS_SUSPENDED);
    }
    if (FiberView* view = view_of(to)) view->follow(ZEND_FIBER_STATUS_RUNNING);
}

ZEND_NAMED_FUNCTION(get_coroutine) {
    ZEND_PARSE_PARAMETERS_NONE();
    void* known = reinterpret_cast<zend_fiber*>(Z_OBJ_P(ZEND_THIS))->context.reserved[view_slot];
    if (known) RETURN_OBJ_COPY(static_cast<FiberView*>(known)->php());
    give(return_value, create<FiberView, Coroutine>(Z_OBJ_P(ZEND_THIS)));
}

zif_handler stock_resume = nullptr;

// Whoever drives a cancelled Fiber learns why it has ended.
ZEND_NAMED_FUNCTION(resume) {
    FiberView* view = view_of(&reinterpret_cast<zend_fiber*>(Z_OBJ_P(ZEND_THIS))->context);
    view && view->cancelled() ? view->deliver(return_value) : stock_resume(execute_data, return_value);
}

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(get_coroutine_signature, 0, 0, Async\\Coroutine, 1)
ZEND_END_ARG_INFO()

const zend_function_entry methods[] = {
    {"getCoroutine", get_coroutine, get_coroutine_signature, 0, ZEND_ACC_PUBLIC, nullptr, nullptr},
    {},
};

void extend_fiber(int /*module_number*/) {
    view_slot = zend_get_resource_handle("true_async");
    zend_register_functions(zend_ce_fiber, methods, &zend_ce_fiber->function_table, MODULE_PERSISTENT);
    auto* method =
        static_cast<zend_function*>(zend_hash_str_find_ptr(&zend_ce_fiber->function_table, ZEND_STRL("resume")));
    stock_resume = std::exchange(method->internal_function.handler, resume);
    zend_observer_fiber_switch_register(follow_switch);
}

const Component component(Layer::bindings, {.start_module = extend_fiber});

}  // namespace
