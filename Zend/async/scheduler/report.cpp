#include "Zend/async/scheduler/report.h"

#include "Zend/async/scheduler/wait.h"

namespace weft {

void print_deadlock_report() {
    Scheduler& s = scheduler();
    php_printf("Deadlock: every coroutine is waiting.\n");
    for (Coroutine* coroutine : s.coroutines()) {
        if (!coroutine->wait || coroutine->wait == s.draining) continue;
        Location waiting_at;
        waiting_at.set(coroutine->frames.innermost);
        zend_string* spawned = coroutine->spawned_at.text();
        zend_string* waiting = waiting_at.text();
        php_printf("  %s, spawned at %s, waits for %s at %s\n", coroutine->describe().c_str(), ZSTR_VAL(spawned),
                   coroutine->wait->describe().c_str(), ZSTR_VAL(waiting));
        zend_string_release(spawned);
        zend_string_release(waiting);
    }
}

}  // namespace weft
