#include "sapi/thread/runtime.h"

#include <pthread.h>
#include <sys/mman.h>

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <optional>

#include "Zend/async/component.h"
#include "Zend/async/core/list.h"
#include "Zend/async/core/mailbox.h"
#include "Zend/async/core/stack_pool.h"
#include "Zend/async/php.h"
#include "sapi/thread/environment.h"
#include "sapi/thread/hooks.h"
#include "sapi/thread/host.h"
#include "sapi/thread/ini.h"
#include "sapi/thread/locale.h"
#include "sapi/thread/superglobals.h"

namespace weft {
namespace {

constexpr Nanoseconds parking_time = 2 * second;
constexpr size_t stack_size = StackPool::stack_size;

class Runtime final : public Link, Parcel {
public:
    explicit Runtime(Job& job) : job_(&job) {}
    int launch();

    // For a runtime that the caller took off the parked list. No job means that it should exit.
    void wake(Job* job) {
        job_ = job;
        mailbox_->post(*this);
    }

private:
    void deliver() override {}
    void live();
    bool wait_for_job();

    Ref<Mailbox> mailbox_ = make_shared<Mailbox>();
    // The main thread may change the process's while this one starts.
    Ref<Environment> first_environment_ = Environment::capture();
    Job* job_;
};

struct Registry {
    std::mutex mutex;
    std::condition_variable one_exited;
    // The most recently used is first, so that the others time out.
    List<Runtime> parked;
    int alive = 0;
    int working = 0;
    // Each thread that exits joins the one before it.
    std::optional<pthread_t> last_exited;
} registry;

// Signals are the main thread's business, apart from faults and this thread's own time limit.
sigset_t blocked_signals() {
    sigset_t blocked;
    sigfillset(&blocked);
    for (int own : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT, SIGRTMIN}) sigdelset(&blocked, own);
    return blocked;
}

// Threads that have been created, and have yet to make their heap and tables.
std::atomic<size_t> starting{0};

// A thread that finds no memory for those can only end the process, so its spawner looks first.
bool has_room_for(size_t threads) {
    // Many times what it needs, for other threads go on mapping meanwhile.
    constexpr size_t room = size_t{64} << 20;
    const size_t size = stack_size + threads * room;
    void* trial = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size) == 0;
}

int Runtime::launch() {
    if (!has_room_for(++starting)) return EAGAIN;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    sigset_t blocked = blocked_signals();
    pthread_attr_setsigmask_np(&attributes, &blocked);
    auto body = [](void* runtime) -> void* {
        static_cast<Runtime*>(runtime)->live();
        return nullptr;
    };
    pthread_t thread{};
    int error = pthread_create(&thread, &attributes, body, this);
    pthread_attr_destroy(&attributes);
    return error;
}

void Runtime::live() {
    in_thread = true;
    std::exchange(first_environment_, {})->install();
    Spinner::count_awake(1);
    ts_resource(0);
    starting--;
    // The handler for time limits passes other senders' signals on to this, which would be that handler again.
    EG(oldact) = {};
    pin_thread_directives();
    Superglobals::make_lazy();
    do {
        Job* job = job_;
        job->run();
        {
            std::lock_guard lock(registry.mutex);
            registry.working--;
            registry.parked.push_front(*this);
        }
        job->finish();
    } while (wait_for_job());

    zend_max_execution_timer_shutdown();
    zend_shutdown_strtod();
    ts_free_thread();
    uninstall_locale();
    uninstall_environment();
    Spinner::count_awake(-1);
    delete this;

    std::unique_lock lock(registry.mutex);
    std::optional<pthread_t> previous = std::exchange(registry.last_exited, pthread_self());
    registry.alive--;
    registry.one_exited.notify_all();
    lock.unlock();
    if (previous) pthread_join(*previous, nullptr);
}

bool Runtime::wait_for_job() {
    mailbox_->spin_until([] { return false; });
    Nanoseconds deadline = now() + parking_time;
    while (!mailbox_->take()) {
        if (mailbox_->wait(deadline, false) != Mailbox::Woken::by_deadline) continue;
        std::lock_guard lock(registry.mutex);
        if (linked()) {
            unlink();
            return false;
        }
        // Someone has just claimed this runtime, and the job is on its way.
        deadline = never;
    }
    return job_ != nullptr;
}

// Afterwards the calling thread is the only one. False, changing nothing, if any runtime is at work.
bool retire_runtimes() {
    std::unique_lock lock(registry.mutex);
    if (registry.working > 0) return false;
    while (Runtime* runtime = registry.parked.pop()) runtime->wake(nullptr);
    registry.one_exited.wait(lock, [] { return registry.alive == 0; });
    if (auto last = std::exchange(registry.last_exited, std::nullopt)) pthread_join(*last, nullptr);
    return true;
}

constinit thread_local bool started_a_job = false;

// The command line has one request, and threads are best gone before any extension shuts down.
void after_request() {
    started_a_job = false;
    if (!in_thread && host_is_cli()) retire_runtimes();
}

const Component component(Layer::sapi, {.after_request = after_request, .end_module = [] { retire_runtimes(); }});

}  // namespace

int start_job(Job& job) {
    static std::once_flag shielded;
    std::call_once(shielded, shield_host);
    started_a_job = true;

    std::unique_lock lock(registry.mutex);
    if (registry.working == most_threads) return EAGAIN;
    registry.working++;
    if (Runtime* warm = registry.parked.pop()) {
        lock.unlock();
        warm->wake(&job);
        return 0;
    }
    registry.alive++;
    lock.unlock();

    auto* runtime = new Runtime(job);
    int error = runtime->launch();
    if (error != 0) {
        starting--;
        delete runtime;
        lock.lock();
        registry.working--;
        registry.alive--;
    }
    return error;
}

}  // namespace weft

bool weft_has_threads() { return weft::in_thread || weft::started_a_job; }

bool weft_prepare_fork() {
    if (weft_refuse_in_thread()) return false;
    if (weft::retire_runtimes()) return true;
    zend_throw_error(nullptr, "Cannot fork while threads are running: await each thread and close each pool first");
    return false;
}
