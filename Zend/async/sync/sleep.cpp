// PHP's sleep functions suspend only their coroutine, once the request has a scheduler.

#include "Zend/async/sync/sleep.h"

#include "Zend/async/component.h"
#include "Zend/async/take_over.h"

namespace weft {
namespace {

// Sets the function's result, given the time that a signal left unslept.
using SetResult = void (*)(zval* result, Nanoseconds left);

// Signals are the main coroutine's, as they would be in a script without others.
class StockSleep final : public Sleep {
public:
    StockSleep(Nanoseconds deadline, SetResult set_result, bool ends_on_signal)
        : Sleep(deadline), set_result_(set_result) {
        if (ends_on_signal && &coroutine() == active_scheduler->main.get()) active_scheduler->signal_sleeper = this;
    }

private:
    bool finish(zval* result) override {
        set_result_(result, std::max<Nanoseconds>(deadline_ - now(), 0));
        abandon();
        return true;
    }
    void abandon() override {
        Sleep::abandon();
        if (active_scheduler->signal_sleeper == this) active_scheduler->signal_sleeper = nullptr;
    }

    SetResult set_result_;
};

// Each returns null for arguments that the original function refuses, which then does so in its own words.
Wait* sleep_wait(zend_execute_data* execute_data) {
    zend_long seconds = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &seconds) == FAILURE || seconds < 0) return nullptr;
    return new StockSleep(
        deadline_after(seconds, second), [](zval* result, Nanoseconds left) { ZVAL_LONG(result, left / second); },
        true);
}

Wait* usleep_wait(zend_execute_data* execute_data) {
    zend_long count = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &count) == FAILURE || count < 0) return nullptr;
    return new StockSleep(
        deadline_after(count, microsecond), [](zval* /*result*/, Nanoseconds /*left*/) {}, true);
}

void set_nanosleep_result(zval* result, Nanoseconds left) {
    ZVAL_TRUE(result);
    if (left == 0) return;
    array_init(result);
    add_assoc_long(result, "seconds", left / second);
    add_assoc_long(result, "nanoseconds", left % second);
}

Wait* nanosleep_wait(zend_execute_data* execute_data) {
    zend_long seconds = 0;
    zend_long rest = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "ll", &seconds, &rest) == FAILURE) return nullptr;
    if (seconds < 0 || rest < 0 || rest >= second) return nullptr;
    return new StockSleep(std::min(deadline_after(seconds, second), never - 2 * second) + rest, set_nanosleep_result,
                          true);
}

Wait* sleep_until_wait(zend_execute_data* execute_data) {
    double timestamp = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "d", &timestamp) == FAILURE) return nullptr;
    constexpr double latest = static_cast<double>(UINT64_MAX / second);
    const double seconds = timestamp - static_cast<double>(read_clock(CLOCK_REALTIME)) / second;
    if (!(seconds >= 0 && timestamp <= latest)) return nullptr;
    return new StockSleep(
        deadline_after(static_cast<int64_t>(std::ceil(seconds * 1e6)), microsecond),
        [](zval* result, Nanoseconds /*left*/) { ZVAL_TRUE(result); }, false);
}

template <Wait* (*make_wait)(zend_execute_data*)>
void make_suspending(std::string_view name) {
    static zif_handler original = nullptr;
    original = take_over(name, [](zend_execute_data* call, zval* return_value) {
        Wait* wait = active_scheduler && active_scheduler->can_switch() ? make_wait(call) : nullptr;
        if (wait) return wait_and_return(wait, call, return_value);
        if (!EG(exception)) original(call, return_value);
    });
}

void take_over_sleeps(int /*module_number*/) {
    make_suspending<sleep_wait>("sleep");
    make_suspending<usleep_wait>("usleep");
    make_suspending<nanosleep_wait>("time_nanosleep");
    make_suspending<sleep_until_wait>("time_sleep_until");
}

const Component component(Layer::sync, {.start_module = take_over_sleeps});

}  // namespace
}  // namespace weft
