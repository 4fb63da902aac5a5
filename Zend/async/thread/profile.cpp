// The threads and pools in describe() and in the deadlock report.

#include "Zend/async/thread/profile.h"

#include <map>
#include <sstream>
#include <thread>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/report.h"
#include "Zend/async/thread/pool.h"

namespace weft {
namespace {

// A thread answers within microseconds, unless it is inside a long call or has no core.
constexpr Nanoseconds patience = 250 * millisecond;

uint64_t own_number() { return in_thread ? static_cast<Child*>(active_member)->profile.number : 0; }

class FamilyTree {
public:
    explicit FamilyTree(Report& report) : report_(report), children_(current_family->children()) {
        for (const Ref<Child>& child : children_) by_spawner_[child->profile.number];
        // The root adopts those whose spawner has ended.
        for (const Ref<Child>& child : children_) {
            const uint64_t spawner = child->profile.spawner;
            by_spawner_[by_spawner_.contains(spawner) ? spawner : 0].push_back(child.get());
        }
    }

    void ask_under(uint64_t spawner) {
        for (Child* child : by_spawner_[spawner]) {
            child->profile.ask();
            child->poke(true);
            ask_under(child->profile.number);
        }
    }

    // A pool's workers were started together, so they follow one another.
    void describe_under(uint64_t spawner, size_t depth) {
        Pool* previous = nullptr;
        for (Child* child : by_spawner_[spawner]) {
            const Profile& profile = child->profile;
            const std::string name = "Thread " + std::to_string(profile.number);
            const std::string origin = " " + Report::duration(read_clock(CLOCK_MONOTONIC_COARSE) - profile.started) +
                                       " ago at " + profile.spawned_at;
            Pool* pool = child->pool();
            if (pool && pool != previous) report_.line(depth, "ThreadPool, created" + origin + ": " + state_of(*pool));
            previous = pool;
            pool ? describe(*child, depth + 1, name + " (worker)")
                 : describe(*child, depth, name + ", spawned" + origin);
        }
    }

private:
    static std::string state_of(Pool& pool) {
        return std::to_string(pool.running_count()) + " running, " + std::to_string(pool.pending_count()) +
               " queued, " + std::to_string(pool.completed_count()) + " completed" +
               (pool.state() == Pool::State::open ? "" : ", closed");
    }

    void describe(Child& child, size_t depth, const std::string& title) {
        std::optional<std::string> answer;
        while (!(answer = child.profile.answer()) && now() < deadline_) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            // It may not have had its request yet.
            child.poke(true);
        }
        report_.line(depth, answer ? title : title + ": no answer; it is starting, ending or inside a long call");
        std::istringstream lines(answer.value_or(""));
        for (std::string line; std::getline(lines, line);) report_.line(depth + 1, line);
        describe_under(child.profile.number, depth + 1);
    }

    Report& report_;
    const std::vector<Ref<Child>> children_;
    std::map<uint64_t, std::vector<Child*>> by_spawner_;
    const Nanoseconds deadline_ = now() + patience;
};

void describe_family(Report& report) {
    if (!active_member) return;
    FamilyTree tree(report);
    tree.ask_under(own_number());
    tree.describe_under(own_number(), 0);
}

const Component component(Layer::thread,
                          {.start_module = [](int /*module_number*/) { describe_threads = describe_family; }});

}  // namespace

Profile::Profile() : spawner(own_number()), spawned_at(Report::place(Location(EG(current_execute_data)))) {}

std::optional<std::string> Profile::answer() {
    if (asked_.load()) return std::nullopt;
    return *answer_.lock();
}

void Profile::answer_if_asked() {
    if (!asked_.load()) return;
    Report report;
    describe_scopes(report);
    *answer_.lock() = report.text();
    asked_.store(false);
}

}  // namespace weft
