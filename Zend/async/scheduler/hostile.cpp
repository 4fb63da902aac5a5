#include "Zend/async/scheduler/hostile.h"

#ifdef WEFT_HOSTILE_SCHEDULES

#include <unistd.h>

#include <optional>
#include <random>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/scheduler.h"

namespace weft::hostile {
namespace {

thread_local std::optional<std::minstd_rand> chance;
// How far the virtual clock had run ahead when it was made to keep pace with the real one.
thread_local Nanoseconds lead = 0;

// Other threads and the kernel keep real time.
bool keeps_own_time(const Scheduler& s) { return chance && !s.host && !s.poller; }

void keep_pace() {
    if (virtual_time == 0) return;
    const Nanoseconds real_time = read_clock(CLOCK_MONOTONIC);
    lead = std::max(lead, virtual_time - real_time);
    virtual_time = lead > 0 ? real_time + lead : 0;
}

ZEND_INI_MH(set_seed) {
    (void)entry, (void)mh_arg1, (void)mh_arg2, (void)mh_arg3, (void)stage;
    const zend_long seed = ZEND_ATOL(ZSTR_VAL(new_value));
    chance.reset();
    if (seed != 0) chance.emplace(seed);
    // From here on, so that the first timers replay too.
    if (EG(current_execute_data) && chance && keeps_own_time(scheduler())) virtual_time = now();
    return SUCCESS;
}

const zend_ini_entry_def settings[] = {ZEND_INI_ENTRY("async.schedule_seed", "0", ZEND_INI_ALL, set_seed){}};

const Component component(Layer::scheduler, {.start_module =
                                                 [](int module_number) {
                                                     zend_register_ini_entries_ex(settings, module_number,
                                                                                  MODULE_PERSISTENT);
                                                 },
                                             .after_request = [] { virtual_time = lead = 0; }});

}  // namespace

void reorder(Scheduler& s) {
    if (keeps_own_time(s)) {
        virtual_time = now() + static_cast<Nanoseconds>((*chance)() % (200 * microsecond));
    } else {
        keep_pace();
    }
    if (!chance) return;
    std::vector<Coroutine*> round;
    for (Coroutine* coroutine = s.ready_; coroutine; coroutine = coroutine->next_ready) round.push_back(coroutine);
    std::shuffle(round.begin(), round.end(), *chance);
    s.ready_end_ = &s.ready_;
    s.ready_count = 0;
    for (Coroutine* coroutine : round) s.enqueue(*coroutine);
}

bool skip_to_next_timer(Scheduler& s) {
    if (keeps_own_time(s) && s.timers.keeps_alive()) {
        virtual_time = std::max(now(), s.timers.earliest());
    } else {
        keep_pace();
    }
    return virtual_time != 0 && !s.timers.empty() && has_passed(s.timers.earliest());
}

void delay_mail() {
    if (chance && (*chance)() % 8 == 0) usleep((*chance)() % 200);
}

}  // namespace weft::hostile

#endif
