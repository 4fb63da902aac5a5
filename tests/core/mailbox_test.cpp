#include "Zend/async/core/mailbox.h"

#include <sys/epoll.h>

#include <array>
#include <csignal>

#include "tests/core/support.h"

namespace weft {
namespace {

struct Letter final : Parcel {
    void deliver() override {}
    int sender = 0;
    int number = 0;
};

Letter& receive(Mailbox& mailbox, bool stalls = false) {
    wait_for_mail(mailbox, stalls);
    return *static_cast<Letter*>(mailbox.take());
}

TEST(Mailbox, GivesParcelsInTheOrderPosted) {
    Mailbox mailbox;
    std::array<Letter, 3> letters;
    EXPECT_EQ(mailbox.take(), nullptr);
    mailbox.post(letters[0]);
    mailbox.post(letters[1]);
    EXPECT_EQ(mailbox.take(), &letters[0]);
    mailbox.post(letters[2]);
    EXPECT_EQ(mailbox.wait(never, false), Mailbox::Woken::by_mail);
    EXPECT_EQ(mailbox.take(), &letters[1]);
    EXPECT_EQ(mailbox.take(), &letters[2]);
    EXPECT_FALSE(mailbox.has_mail());
}

TEST(Mailbox, ClosingKeepsWhatWasPostedAndRefusesTheRest) {
    Mailbox mailbox;
    std::array<Letter, 4> letters;
    mailbox.post(letters[0]);
    mailbox.post(letters[1]);
    mailbox.take();
    mailbox.post(letters[2]);
    mailbox.close();
    EXPECT_FALSE(mailbox.post(letters[3]));
    EXPECT_EQ(mailbox.take(), &letters[1]);
    EXPECT_EQ(mailbox.take(), &letters[2]);
    EXPECT_EQ(mailbox.take(), nullptr);
    EXPECT_FALSE(mailbox.post(letters[3]));
}

TEST(Mailbox, SleepsUntilTheDeadline) {
    Mailbox mailbox;
    Nanoseconds deadline = deadline_after(2, millisecond);
    EXPECT_EQ(mailbox.wait(deadline, false), Mailbox::Woken::by_deadline);
    EXPECT_GE(now(), deadline);
    EXPECT_FALSE(mailbox.attentive());
}

TEST(Mailbox, ASignalEndsTheWaitEvenIfItsHandlerRestartsCalls) {
    auto previous = std::signal(SIGUSR1, [](int) {});
    Mailbox mailbox;
    std::atomic<bool> woken{false};
    std::jthread owner([&] {
        EXPECT_EQ(mailbox.wait(never, false), Mailbox::Woken::by_signal);
        woken = true;
    });
    yield_until([&] { return woken || pthread_kill(owner.native_handle(), SIGUSR1) != 0; });
    owner.join();
    std::signal(SIGUSR1, previous);
}

TEST(Mailbox, ManySendersLoseNothingAndKeepTheirOrder) {
    constexpr int senders = 4;
    constexpr int each = 5000;
    Mailbox mailbox;
    std::vector<Letter> letters(senders * each);
    Threads threads;
    for (int sender = 0; sender < senders; sender++) {
        threads.emplace_back([&, sender] {
            for (int number = 0; number < each; number++) {
                Letter& letter = letters[sender * each + number];
                letter.sender = sender;
                letter.number = number;
                mailbox.post(letter);
            }
        });
    }
    std::array<int, senders> expected{};
    for (int received = 0; received < senders * each; received++) {
        Letter& letter = receive(mailbox);
        ASSERT_EQ(letter.number, expected.at(letter.sender)++);
    }
    EXPECT_FALSE(mailbox.has_mail());
}

TEST(Mailbox, AParcelThatRacesWithCloseIsEitherRefusedOrKept) {
    for (int round = 0; round < 50; round++) {
        Mailbox mailbox;
        std::vector<Letter> letters(2000);
        int accepted = 0;
        std::jthread sender([&] {
            for (Letter& letter : letters) accepted += mailbox.post(letter);
        });
        wait_for_mail(mailbox);
        mailbox.close();
        int kept = 0;
        while (mailbox.take()) kept++;
        sender.join();
        ASSERT_EQ(kept, accepted);
    }
}

// Each side waits for every single letter, so one lost wake-up stops both.
void play_ping_pong(Activity* activity) {
    constexpr int rounds = 1000;
    std::array<Mailbox, 2> mailboxes;
    for (Mailbox& mailbox : mailboxes) mailbox.count_in(activity);
    auto play = [&](int side) {
        for (int round = 0; round < rounds; round++) {
            Letter& ball = receive(mailboxes.at(side), true);
            EXPECT_EQ(ball.number++, 2 * round + side);
            mailboxes.at(1 - side).post(ball);
        }
    };
    Letter ball;
    mailboxes[0].post(ball);
    std::jthread opponent(play, 1);
    play(0);
}

TEST(Mailbox, LosesNoWakeUp) { play_ping_pong(nullptr); }

TEST(Mailbox, DoesNotSleepElsewhereWhenItHasMail) {
    Mailbox mailbox;
    Doorbell doorbell;
    Letter letter;
    mailbox.post(letter);
    EXPECT_FALSE(mailbox.wait_elsewhere(doorbell, [] { FAIL(); }));
}

// The doorbell closes straight after each sleep, perhaps while the sender is still about to ring it.
TEST(Mailbox, ADoorbellEndsASleepInEpoll) {
    for (int round = 0; round < 200; round++) {
        Mailbox mailbox;
        Letter letter;
        std::jthread sender;
        Doorbell doorbell;
        int poller = epoll_create1(0);
        epoll_event event{.events = EPOLLIN | EPOLLET, .data = {}};
        ASSERT_TRUE(doorbell.open());
        ASSERT_EQ(epoll_ctl(poller, EPOLL_CTL_ADD, doorbell.descriptor(), &event), 0);
        EXPECT_TRUE(mailbox.wait_elsewhere(doorbell, [&] {
            sender = std::jthread([&] { mailbox.post(letter); });
            if (round % 2 == 0) return yield_until([&] { return mailbox.has_mail(); });
            EXPECT_EQ(epoll_wait(poller, &event, 1, 60'000), 1);
        }));
        EXPECT_EQ(mailbox.take(), &letter);
        close(poller);
    }
}

TEST(Activity, DoesNotCeaseWhileALetterIsOnItsWay) {
    CountingActivity activity;
    activity.add();
    play_ping_pong(&activity);
    activity.remove();
    EXPECT_EQ(activity.times_ceased, 0);
    activity.remove();
    EXPECT_EQ(activity.times_ceased, 1);
}

TEST(Activity, CeasesWhenTheLastThreadStalls) {
    CountingActivity activity;
    std::array<Mailbox, 3> mailboxes;
    std::array<Letter, 3> letters;
    Threads threads;
    for (Mailbox& mailbox : mailboxes) {
        activity.add();
        mailbox.count_in(&activity);
        threads.emplace_back([&] { receive(mailbox, true); });
    }
    activity.remove();
    yield_until([&] { return activity.times_ceased > 0; });
    for (size_t i = 0; i < mailboxes.size(); i++) mailboxes.at(i).post(letters.at(i));
    threads.clear();
    EXPECT_EQ(activity.times_ceased, 1);
}

TEST(Activity, AThreadThatWillWakeByItselfStillCounts) {
    CountingActivity activity;
    Mailbox mailbox;
    mailbox.count_in(&activity);
    mailbox.wait(deadline_after(1, millisecond), false);
    EXPECT_EQ(activity.times_ceased, 0);
    for (int stalls = 1; stalls <= 2; stalls++) {
        mailbox.wait(deadline_after(1, millisecond), true);
        EXPECT_EQ(activity.times_ceased, stalls);
    }
}

TEST(Spinner, StopsPollingAfterLongWaitsAndResumesAfterAShortOne) {
    Spinner spinner;
    auto polls_in_vain = [&] {
        int polls = 0;
        EXPECT_FALSE(spinner.spin_until([&] { return ++polls < 0; }));
        return polls;
    };
    EXPECT_GT(polls_in_vain(), 1);
    for (int i = 0; i < 20; i++) polls_in_vain();
    spinner.slept_for(second);
    EXPECT_EQ(polls_in_vain(), 1);
    spinner.slept_for(microsecond);
    EXPECT_GT(polls_in_vain(), 1);
    EXPECT_TRUE(spinner.spin_until([] { return true; }));
}

}  // namespace
}  // namespace weft
