#pragma once

// The parts of a TaskGroup that both of its sources need.

#include "Zend/async/scheduler/call.h"
#include "Zend/async/sync/task_group.h"

namespace weft {

class TaskGroup::EndOrder : public Link {
public:
    Member& member();
};

class TaskGroup::Standing : public Link {
public:
    Member& member();
};

class TaskGroup::Member final : public Watcher, public EndOrder, public Standing {
public:
    Member(TaskGroup& owner, Value name, Completable& work) : group(owner), key(std::move(name)), task(&work) {}

    static void* operator new(size_t size) { return emalloc(size); }
    static void operator delete(void* memory) { efree(memory); }

    void notice(Completable& source) override;

    bool failed() const { return outcome && task; }

    // The outcome, which the program is about to be given.
    Value show() {
        if (failed()) {
            task->observe();
            Standing::unlink();
        }
        return outcome;
    }

    TaskGroup& group;
    Value key;
    // Dropped when it succeeds. A failed coroutine stays, so that a deadlock can show its exception.
    Ref<Completable> task;
    // Undefined until it has ended.
    Value outcome;
    bool adopted = false;
};

inline TaskGroup::Member& TaskGroup::EndOrder::member() { return static_cast<Member&>(*this); }
inline TaskGroup::Member& TaskGroup::Standing::member() { return static_cast<Member&>(*this); }

// The future of all(), race(), joinNext() and the like.
class TaskGroup::Join final : public Future, public Link {
public:
    // Without `holds_group`, the group must hold this.
    Join(TaskGroup& group, Goal wanted, bool holds_group) : goal(wanted), group_(holds_group ? &group : nullptr) {}

    void trace(Tracer& tracer) override;
    void destruct() override;
    void cancel(Value reason) override;
    std::string describe() override;
    void get_in_line(TaskGroup& group);

    const Goal goal;

private:
    void interest_changed(bool watched) override;
    void refresh() override;
    void on_settled() override;

    Ref<TaskGroup> group_;
};

}  // namespace weft
