#include <array>
#include <deque>
#include <random>

#include "Zend/async/core/guarded.h"
#include "Zend/async/core/list.h"
#include "Zend/async/core/ref.h"
#include "tests/core/support.h"

namespace weft {
namespace {

struct Node : Link {};

TEST(List, AgreesWithADequeUnderRandomUse) {
    std::mt19937 random(1);
    std::array<Node, 12> nodes;
    List<Node> list;
    std::deque<Node*> model;
    for (int step = 0; step < 5000; step++) {
        Node& node = nodes[random() % nodes.size()];
        if (node.linked()) {
            node.unlink();
            ASSERT_EQ(std::erase(model, &node), 1U);
        } else if (step % 3 == 0) {
            list.push_back(node);
            model.push_back(&node);
        } else if (step % 3 == 1) {
            list.push_front(node);
            model.push_front(&node);
        } else {
            ASSERT_EQ(list.pop(), model.empty() ? nullptr : model.front());
            if (!model.empty()) model.pop_front();
        }
        std::deque<Node*> members;
        for (Node& member : list) members.push_back(&member);
        ASSERT_TRUE(members == model) << "at step " << step;
        ASSERT_EQ(list.last(), model.empty() ? nullptr : model.back());
    }
}

TEST(List, NodesAndListsMayDieInEitherOrder) {
    Node survivor;
    {
        List<Node> list;
        {
            Node short_lived;
            list.push_back(short_lived);
            list.push_back(survivor);
        }
        EXPECT_EQ(list.first(), &survivor);
    }
    EXPECT_FALSE(survivor.linked());
}

struct Mortal : Shared {
    explicit Mortal(int& deaths) : deaths(deaths) {}
    // An index of such objects would still find this one.
    ~Mortal() override { deaths += try_retain() ? 100 : 1; }
    int& deaths;
};

TEST(Ref, TheLastOwnerDestroys) {
    int deaths = 0;
    Ref<Mortal> first = make_shared<Mortal>(deaths);
    Ref<Mortal> copy = first;
    Ref<Shared> base = std::move(first);
    copy = copy.get();
    base.reset();
    EXPECT_FALSE(base);
    EXPECT_EQ(deaths, 0);
    copy = nullptr;
    EXPECT_EQ(deaths, 1);
}

TEST(Ref, LeakAndAdoptPassOneReference) {
    int deaths = 0;
    Mortal* leaked = make_shared<Mortal>(deaths).leak();
    ASSERT_TRUE(leaked->try_retain());
    Ref<Mortal>::adopt(leaked);
    EXPECT_EQ(deaths, 0);
    Ref<Mortal>::adopt(leaked);
    EXPECT_EQ(deaths, 1);
}

TEST(Ref, ThreadsThatShareAnObjectDestroyItOnce) {
    int deaths = 0;
    {
        Threads threads;
        Ref<Mortal> shared = make_shared<Mortal>(deaths);
        for (int i = 0; i < 4; i++) {
            threads.emplace_back([shared] {
                for (int copies = 0; copies < 10'000; copies++) Ref<Mortal>(shared).reset();
            });
        }
    }
    EXPECT_EQ(deaths, 1);
}

template <class Mutex>
int count_in_four_threads() {
    Guarded<int, Mutex> count;
    Threads threads;
    for (int i = 0; i < 4; i++) {
        threads.emplace_back([&] {
            for (int added = 0; added < 20'000; added++) ++*count.lock();
        });
    }
    threads.clear();
    return *count.lock();
}

TEST(Guarded, LosesNoUpdate) {
    EXPECT_EQ(count_in_four_threads<std::mutex>(), 80'000);
    EXPECT_EQ(count_in_four_threads<SpinLock>(), 80'000);
}

}  // namespace
}  // namespace weft
