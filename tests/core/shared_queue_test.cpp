#include <deque>
#include <random>

#include "tests/core/blocking_end.h"
#include "tests/core/support.h"

namespace weft {
namespace {

struct End : BlockingEnd {
    explicit End(Queue& queue) : BlockingEnd(queue, [](Mailbox& mailbox) { wait_for_mail(mailbox); }) {}
};

TEST(SharedQueue, AgreesWithADequeAtEveryCapacity) {
    for (uint64_t capacity : {1, 2, 63, 64, 65, 300}) {
        SCOPED_TRACE(testing::Message() << "capacity and seed " << capacity);
        std::mt19937 random(capacity);
        Queue queue(capacity);
        std::deque<uint64_t> model;
        uint64_t held_places = 0;
        for (uint64_t step = 0; step < 6000; step++) {
            // Filling and draining in turn reaches both limits.
            if (random() % 4 < (step / 1000 % 2 == 0 ? 3 : 1)) {
                bool fits = model.size() + held_places < capacity;
                ASSERT_EQ(queue.push(step), fits ? Queue::Pushed::yes : Queue::Pushed::full);
                if (fits) model.push_back(step);
            } else if (held_places > 0 && random() % 2 == 0) {
                queue.free_place();
                held_places--;
            } else if (model.empty()) {
                ASSERT_FALSE(queue.pop());
            } else {
                bool holds_place = random() % 4 == 0;
                ASSERT_EQ(queue.pop(!holds_place), model.front());
                model.pop_front();
                held_places += holds_place;
            }
            ASSERT_EQ(queue.size(), model.size());
            ASSERT_EQ(queue.places_taken(), model.size() + held_places);
        }
    }
}

TEST(SharedQueue, RefusesToListABellWhenTheCallerCanGoOn) {
    Queue queue(1);
    End end(queue);
    EXPECT_FALSE(queue.wait_for_place(*end.bell, false));
    queue.push(1);
    EXPECT_FALSE(queue.wait_for_item(*end.bell, false));
    queue.close();
    EXPECT_FALSE(queue.wait_for_place(*end.bell, false));
    EXPECT_EQ(queue.push(2), Queue::Pushed::closed);
    EXPECT_EQ(queue.pop(), 1U);
    EXPECT_FALSE(queue.wait_for_item(*end.bell, false));
}

TEST(SharedQueue, ClosingWakesBothEnds) {
    Queue queue(1);
    End sender(queue);
    End receiver(queue);
    queue.push(1);
    queue.pop(false);
    ASSERT_TRUE(queue.wait_for_place(*sender.bell, false));
    ASSERT_TRUE(queue.wait_for_item(*receiver.bell, false));
    queue.close();
    EXPECT_TRUE(sender.rung());
    EXPECT_TRUE(receiver.rung());
}

TEST(SharedQueue, ASenderWaitsUntilThePlaceIsFreed) {
    Queue queue(1);
    End sender(queue);
    queue.push(1);
    ASSERT_TRUE(queue.wait_for_place(*sender.bell, false));
    queue.pop(false);
    EXPECT_FALSE(sender.rung());
    queue.free_place();
    EXPECT_TRUE(sender.rung());
}

TEST(SharedQueue, AWaiterWhoLeftOrWhoseThreadEndedIsPassedOver) {
    Queue queue(1);
    End left(queue);
    End ended(queue);
    End patient(queue);
    for (End* end : {&left, &ended, &patient}) ASSERT_TRUE(queue.wait_for_item(*end->bell, false));
    queue.stop_waiting_for_item(*left.bell);
    ended.mailbox->close();
    queue.push(1);
    EXPECT_FALSE(left.rung());
    EXPECT_TRUE(patient.rung());
}

TEST(SharedQueue, AWaiterWhoLeavesAfterBeingWokenPassesTheNewsOn) {
    Queue queue(1);
    End leaving(queue);
    End next(queue);
    ASSERT_TRUE(queue.wait_for_item(*leaving.bell, false));
    ASSERT_TRUE(queue.wait_for_item(*next.bell, false));
    std::jthread listener([&] { wait_for_mail(*leaving.mailbox); });
    yield_until([&] { return leaving.mailbox->attentive(); });
    queue.push(1);
    listener.join();
    EXPECT_FALSE(next.rung());
    queue.stop_waiting_for_item(*leaving.bell);
    EXPECT_TRUE(next.rung());
    EXPECT_TRUE(leaving.rung());
}

TEST(SharedQueue, WakesAWaiterOnlyForItemsThatNoPollerWillTake) {
    Queue queue(4);
    End waiter(queue);
    ASSERT_TRUE(queue.wait_for_item(*waiter.bell, false));
    auto polled = queue.poll_and_pop([&](auto ready) {
        EXPECT_FALSE(ready());
        queue.push(1);
        EXPECT_TRUE(ready());
        EXPECT_FALSE(waiter.rung());
        queue.push(2);
        EXPECT_TRUE(waiter.rung());
    });
    EXPECT_EQ(polled, 1U);
}

TEST(SharedQueue, WithdrawsTheItemsBeyondThePlacesKept) {
    constexpr uint64_t total = 150;
    for (uint64_t places : {0, 1, 2, 3, 60, 100, 200}) {
        SCOPED_TRACE(testing::Message() << places << " places");
        Queue queue(total);
        for (uint64_t item = 0; item < total; item++) queue.push(item);
        // Four are finished, and two more are popped but still hold their places.
        for (int popped = 0; popped < 6; popped++) queue.pop(popped < 4);
        queue.close();
        std::vector<uint64_t> withdrawn = queue.withdraw_beyond(places);
        uint64_t next = 6;
        while (auto item = queue.pop()) ASSERT_EQ(*item, next++);
        EXPECT_EQ(next, std::clamp<uint64_t>(4 + places, 6, total));
        for (uint64_t item : withdrawn) ASSERT_EQ(item, next++);
        EXPECT_EQ(next, total);
    }
}

struct Crowd {
    uint64_t senders;
    uint64_t receivers;
    uint64_t capacity;
    // The queue closes while senders are still at work, once this many items are in.
    uint64_t closes_after = UINT64_MAX;
};

// Every accepted item arrives once, and each receiver sees each sender's items in order.
void stress(Crowd crowd) {
    SCOPED_TRACE(testing::Message() << crowd.senders << " to " << crowd.receivers << " through " << crowd.capacity);
    const uint64_t each = std::min<uint64_t>(300 * crowd.capacity, 5000);
    Queue queue(crowd.capacity);
    std::vector<std::atomic<int>> outstanding(crowd.senders * each);
    Threads senders;
    Threads receivers;
    for (uint64_t i = 0; i < crowd.receivers; i++) {
        receivers.emplace_back([&, i] {
            End end(queue);
            end.polls = i % 2 == 1;
            std::vector<uint64_t> least_next(crowd.senders);
            while (auto item = end.receive()) {
                EXPECT_GE(*item, std::exchange(least_next.at(*item / each), *item + 1));
                outstanding.at(*item)--;
            }
        });
    }
    for (uint64_t sender = 0; sender < crowd.senders; sender++) {
        senders.emplace_back([&, sender] {
            End end(queue);
            for (uint64_t item = sender * each; item < (sender + 1) * each && end.send(item); item++) {
                outstanding[item]++;
                if (queue.pushed() >= crowd.closes_after) queue.close();
            }
        });
    }
    senders.clear();
    // Closing would wake a receiver that had been forgotten, and so hide the fault.
    const Nanoseconds limit = deadline_after(60, second);
    yield_until([&] { return queue.size() == 0 || has_passed(limit); });
    EXPECT_EQ(queue.size(), 0U);
    queue.close();
    receivers.clear();
    EXPECT_GE(queue.pushed(), std::min(crowd.closes_after, crowd.senders * each));
    for (size_t item = 0; item < outstanding.size(); item++) ASSERT_EQ(outstanding[item], 0) << "item " << item;
}

TEST(SharedQueue, DeliversEachItemOnceAmongManyThreads) {
    for (uint64_t capacity : {1, 3, 100}) {
        stress({1, 1, capacity});
        stress({4, 1, capacity});
        stress({1, 4, capacity});
        stress({3, 3, capacity});
    }
}

TEST(SharedQueue, ClosingUnderLoadLosesNoAcceptedItem) {
    for (uint64_t items = 1; items < 200; items += 10) stress({3, 2, 2, items});
}

}  // namespace
}  // namespace weft
