#include <benchmark/benchmark.h>

#include <random>
#include <thread>

#include "Zend/async/core/deadline_heap.h"
#include "tests/core/blocking_end.h"

namespace weft {
namespace {

void sleep_until_mail(Mailbox& mailbox) { mailbox.wait(never, false); }

struct Group final : Activity {
    void ceased() override {}
} group;

// Being in a group lets a thread poll before it sleeps, as Weft's threads do.
struct End : BlockingEnd {
    explicit End(Queue& queue) : BlockingEnd(queue, sleep_until_mail) { mailbox->count_in(&group); }
};

template <class Work>
std::jthread start_thread(Work work) {
    return std::jthread([work] {
        Spinner::count_awake(1);
        work();
        Spinner::count_awake(-1);
    });
}

void queue_push_and_pop(benchmark::State& state) {
    Queue queue(1024);
    for ([[maybe_unused]] auto step : state) {
        queue.push(1);
        benchmark::DoNotOptimize(queue.pop());
    }
}
BENCHMARK(queue_push_and_pop);

void queue_stream(benchmark::State& state) {
    Queue queue(state.range(0));
    std::vector<std::jthread> receivers;
    for (int i = 0; i < state.range(1); i++) {
        receivers.push_back(start_thread([&] {
            for (End end(queue); end.receive();) {
            }
        }));
    }
    End end(queue);
    for ([[maybe_unused]] auto step : state) end.send(1);
    queue.close();
}
BENCHMARK(queue_stream)->ArgNames({"capacity", "receivers"})->ArgsProduct({{1, 16, 1024}, {1, 4}})->UseRealTime();

void queue_round_trip(benchmark::State& state) {
    Queue there(1);
    Queue back(1);
    auto echo = start_thread([&] {
        End input(there);
        End output(back);
        while (auto item = input.receive()) output.send(*item);
    });
    End output(there);
    End input(back);
    for ([[maybe_unused]] auto step : state) {
        output.send(1);
        benchmark::DoNotOptimize(input.receive());
    }
    there.close();
}
BENCHMARK(queue_round_trip)->UseRealTime();

void mailbox_post_and_take(benchmark::State& state) {
    Ref<Mailbox> mailbox = make_shared<Mailbox>();
    PlainBell parcel(*mailbox);
    for ([[maybe_unused]] auto step : state) {
        mailbox->post(parcel);
        benchmark::DoNotOptimize(mailbox->take());
    }
}
BENCHMARK(mailbox_post_and_take);

void heap_expire_and_arm(benchmark::State& state) {
    struct IdleTimer final : Timer {
        void expire() override {}
    };
    std::vector<IdleTimer> timers(state.range(0));
    std::minstd_rand random(1);
    DeadlineHeap heap;
    for (IdleTimer& timer : timers) heap.arm(timer, static_cast<Nanoseconds>(random()));
    for ([[maybe_unused]] auto step : state) {
        Nanoseconds time = heap.earliest();
        heap.arm(*heap.pop_due(time), time + static_cast<Nanoseconds>(random()));
    }
}
BENCHMARK(heap_expire_and_arm)->RangeMultiplier(100)->Range(1, 1'000'000);

}  // namespace
}  // namespace weft
