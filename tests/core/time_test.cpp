#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <thread>

#include "Zend/async/core/clock.h"
#include "Zend/async/core/deadline_heap.h"

namespace weft {
namespace {

TEST(Clock, DeadlinesCountFromNow) {
    Nanoseconds before = now();
    Nanoseconds deadline = deadline_after(5, second);
    EXPECT_GE(deadline, before + 5 * second);
    EXPECT_LE(deadline, now() + 5 * second);
}

TEST(Clock, HugeDelaysStopShortOfNever) {
    EXPECT_EQ(deadline_after(INT64_MAX, millisecond), never - 1);
    EXPECT_EQ(deadline_after(INT64_MAX, 1), never - 1);
}

TEST(Clock, ADeadlineHasPassedAsSoonAsItIsReached) {
    EXPECT_TRUE(has_passed(now()));
    EXPECT_FALSE(has_passed(deadline_after(3600, second)));
    EXPECT_FALSE(has_passed(never));
}

TEST(Pace, IsDueOnceInEachInterval) {
    Pace pace;
    EXPECT_TRUE(pace.is_due(3600 * second));
    for (int i = 0; i < 1000; i++) EXPECT_FALSE(pace.is_due(3600 * second));
}

TEST(Pace, DoesNotMissAnIntervalAfterABurstOfCalls) {
    constexpr Nanoseconds interval = 50 * millisecond;
    Pace pace;
    for (int i = 0; i < 20; i++) pace.is_due(interval);
    std::this_thread::sleep_for(std::chrono::nanoseconds(interval));
    EXPECT_TRUE(pace.is_due(interval));
}

struct IdleTimer final : Timer {
    void expire() override {}
};

TEST(DeadlineHeap, GivesNothingBeforeItIsDue) {
    DeadlineHeap heap;
    IdleTimer timer;
    EXPECT_EQ(heap.pop_due(never), nullptr);
    heap.arm(timer, 10);
    EXPECT_EQ(heap.pop_due(9), nullptr);
    EXPECT_EQ(heap.pop_due(10), &timer);
    EXPECT_FALSE(timer.armed());
}

TEST(DeadlineHeap, EqualDeadlinesExpireInTheOrderArmed) {
    DeadlineHeap heap;
    std::array<IdleTimer, 100> timers;
    for (IdleTimer& timer : timers) heap.arm(timer, 7);
    for (IdleTimer& timer : timers) EXPECT_EQ(heap.pop_due(7), &timer);
}

// The obvious way to do what the heap does. A multimap keeps equal keys in the order inserted.
struct Model {
    struct Armed {
        Timer* timer;
        bool keeps_alive;
    };

    void disarm(Timer* timer) {
        std::erase_if(armed, [&](const auto& entry) { return entry.second.timer == timer; });
    }

    Timer* pop_due(Nanoseconds time) {
        return armed.empty() || earliest() > time ? nullptr : armed.extract(armed.begin()).mapped().timer;
    }

    Nanoseconds earliest() const { return armed.empty() ? never : armed.begin()->first; }

    bool keeps_alive() const {
        return std::any_of(armed.begin(), armed.end(), [](const auto& entry) { return entry.second.keeps_alive; });
    }

    std::multimap<Nanoseconds, Armed> armed;
};

TEST(DeadlineHeap, AgreesWithASortedMapUnderRandomUse) {
    for (unsigned seed = 1; seed <= 30; seed++) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        std::mt19937 random(seed);
        std::vector<IdleTimer> timers(seed * 5);
        DeadlineHeap heap;
        Model model;
        for (int step = 0; step < 1000; step++) {
            IdleTimer& timer = timers[random() % timers.size()];
            auto time = static_cast<Nanoseconds>(random() % 50);
            unsigned action = random() % 1000;
            if (action < 600) {
                bool keeps_alive = random() % 20 == 0;
                heap.arm(timer, time, keeps_alive);
                model.disarm(&timer);
                model.armed.insert({time, {&timer, keeps_alive}});
            } else if (action < 800) {
                heap.disarm(timer);
                model.disarm(&timer);
            } else if (action < 999) {
                ASSERT_EQ(heap.pop_due(time), model.pop_due(time));
            } else {
                heap.clear();
                model.armed.clear();
            }
            ASSERT_EQ(heap.earliest(), model.earliest());
            ASSERT_EQ(heap.keeps_alive(), model.keeps_alive());
        }
        while (!model.armed.empty()) ASSERT_EQ(heap.pop_due(never), model.pop_due(never));
        EXPECT_TRUE(heap.empty());
        for (IdleTimer& timer : timers) EXPECT_FALSE(timer.armed());
    }
}

}  // namespace
}  // namespace weft
