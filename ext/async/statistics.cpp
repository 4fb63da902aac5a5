// What the scheduler and the CPUs are doing.

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <optional>

#include "Zend/async/core/stack_pool.h"
#include "Zend/async/scheduler/report.h"
#include "Zend/async/scheduler/scheduler.h"
#include "ext/async/binding.h"
#include "ext/async/statistics_arginfo.h"

using namespace weft;

namespace {

struct CpuCounters {
    Nanoseconds wall = 0;
    Nanoseconds process_user = 0;
    Nanoseconds process_system = 0;
    Nanoseconds system_idle = 0;
    Nanoseconds system_busy = 0;
    int64_t cpu_count = 0;
};

zend_class_entry* snapshot_class = nullptr;
thread_local std::optional<CpuCounters> previous_counters;

void register_statistics(int /*module_number*/) {
    snapshot_class = register_class_Async_CpuSnapshot();
    register_functions(ext_functions);
}

const Component component(Layer::bindings,
                          {.start_module = register_statistics, .end_request = [] { previous_counters.reset(); }});

Nanoseconds to_nanoseconds(timeval time) { return time.tv_sec * second + time.tv_usec * microsecond; }

// Where /proc is hidden, the host's figures stay zero.
void read_host_counters(CpuCounters& counters) {
    std::ifstream file("/proc/stat");
    std::string label;
    int64_t user = 0, nice = 0, system = 0, idle = 0, waiting = 0, interrupts = 0, soft_interrupts = 0, stolen = 0;
    file >> label >> user >> nice >> system >> idle >> waiting >> interrupts >> soft_interrupts >> stolen;
    const Nanoseconds tick = second / sysconf(_SC_CLK_TCK);
    counters.system_idle = (idle + waiting) * tick;
    counters.system_busy = (user + nice + system + interrupts + soft_interrupts + stolen) * tick;
}

CpuCounters read_counters() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    CpuCounters counters{.wall = now(),
                         .process_user = to_nanoseconds(usage.ru_utime),
                         .process_system = to_nanoseconds(usage.ru_stime),
                         .cpu_count = sysconf(_SC_NPROCESSORS_ONLN)};
    read_host_counters(counters);
    return counters;
}

double share(int64_t part, int64_t whole, double most) {
    return whole > 0 ? std::clamp(static_cast<double>(part) / static_cast<double>(whole), 0.0, most) : 0.0;
}

void read_load(zval* list) {
    double averages[3];
    if (getloadavg(averages, std::size(averages)) != std::ssize(averages)) {
        ZVAL_NULL(list);
        return;
    }
    array_init(list);
    for (double average : averages) add_next_index_double(list, average);
}

}  // namespace

ZEND_METHOD(Async_CpuSnapshot, __construct) {}

ZEND_METHOD(Async_CpuSnapshot, now) {
    ZEND_PARSE_PARAMETERS_NONE();
    const CpuCounters counters = read_counters();
    object_init_ex(return_value, snapshot_class);
    auto set = [&](std::string_view name, int64_t value) {
        zend_update_property_long(snapshot_class, Z_OBJ_P(return_value), name.data(), name.size(), value);
    };
    set("wallNs", counters.wall);
    set("processUserNs", counters.process_user);
    set("processSystemNs", counters.process_system);
    set("systemIdleNs", counters.system_idle);
    set("systemBusyNs", counters.system_busy);
    set("cpuCount", counters.cpu_count);
}

ZEND_FUNCTION(Async_cpu_usage) {
    ZEND_PARSE_PARAMETERS_NONE();
    const CpuCounters after = read_counters();
    const CpuCounters before = std::exchange(previous_counters, after).value_or(after);
    const Nanoseconds interval = after.wall - before.wall;
    const Nanoseconds used = after.process_user + after.process_system - before.process_user - before.process_system;
    const Nanoseconds busy = after.system_busy - before.system_busy;
    zval load;
    read_load(&load);

    array_init(return_value);
    add_assoc_double(return_value, "process_cores", share(used, interval, static_cast<double>(after.cpu_count)));
    add_assoc_double(return_value, "process_percent", 100 * share(used / after.cpu_count, interval, 1));
    add_assoc_double(return_value, "system_percent",
                     100 * share(busy, busy + after.system_idle - before.system_idle, 1));
    add_assoc_long(return_value, "cpu_count", after.cpu_count);
    add_assoc_double(return_value, "interval_sec", static_cast<double>(interval) / second);
    add_assoc_zval(return_value, "loadavg", &load);
}

ZEND_FUNCTION(Async_loadavg) {
    ZEND_PARSE_PARAMETERS_NONE();
    read_load(return_value);
}

ZEND_FUNCTION(Async_runtime_stats) {
    ZEND_PARSE_PARAMETERS_NONE();
    // Asking must not start a scheduler.
    auto counter = [](size_t Scheduler::*field) { return active_scheduler ? active_scheduler->*field : 0; };
    auto add = [&](const char* name, size_t value) {
        add_assoc_long(return_value, name, static_cast<zend_long>(value));
    };
    array_init(return_value);
    add("coroutines_total", counter(&Scheduler::live));
    add("coroutines_active", active_scheduler ? counter(&Scheduler::ready_count) + 1 : 0);
    add("microtasks_queue", 0);
    add("coroutine_queue", counter(&Scheduler::ready_count));
    add("resumed_queue", 0);
    add("fiber_pool_count", counter(&Scheduler::idle_runner_count));
    add("fiber_pool_capacity", counter(&Scheduler::runner_count));
    add("fiber_pool_min", 0);
    add("fiber_stack_size", StackPool::stack_size);
    add("fiber_pool_virtual_bytes", counter(&Scheduler::idle_runner_count) * StackPool::stack_size);
}

ZEND_FUNCTION(Async_describe) {
    ZEND_PARSE_PARAMETERS_NONE();
    const std::string text = describe_all();
    RETURN_STRINGL(text.data(), text.size());
}
