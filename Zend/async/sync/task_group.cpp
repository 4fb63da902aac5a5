// How a group's tasks start and end.

#include "Zend/async/scheduler/scope_wait.h"
#include "Zend/async/sync/task_group_member.h"

namespace weft {

class TaskGroup::Admission final : public Semaphore::Claim {
public:
    Admission(TaskGroup& group, Value key, Ref<Coroutine> task)
        : Claim(group.room_), group_(group), key_(std::move(key)), task_(std::move(task)) {}
    std::string describe() override { return std::string("room in the queue of a ") + group_.name(); }

private:
    bool finish(zval* /*result*/) override {
        group_.check_open() ? group_.admit(key_, *task_) : abandon();
        return true;
    }

    TaskGroup& group_;
    Value key_;
    Ref<Coroutine> task_;
};

class TaskGroup::CompletionWait final : public Waiter {
public:
    explicit CompletionWait(TaskGroup& group)
        : Waiter(group.awaiting_completion_, "the tasks of a group"), group_(group) {}

private:
    bool finish(zval* result) override {
        if (Wait* wait = group_.await_completion()) wait_here(wait, result);
        return true;
    }

    TaskGroup& group_;
};

void TaskGroup::Member::notice(Completable& /*source*/) {
    if (!adopted) return group.coroutine_ended(*this);
    // A thread's outcome can only be unpacked in a coroutine.
    spawn_duty([this, owner = Ref<TaskGroup>(&group)] { owner->record(*this); });
}

TaskGroup::TaskGroup(bool hands_out_once) : hands_out_once_(hands_out_once) {
    zend_hash_init(&members_, 0, nullptr, nullptr, false);
}

TaskGroup::~TaskGroup() {
    Resident::unlink();
    void* member = nullptr;
    ZEND_HASH_FOREACH_PTR(&members_, member) { delete static_cast<Member*>(member); }
    ZEND_HASH_FOREACH_END();
    zend_hash_destroy(&members_);
}

void TaskGroup::trace(Tracer& tracer) {
    tracer(completion_, given_parent_, scope_, cancellation_, finally_handlers_);
    void* entry = nullptr;
    ZEND_HASH_FOREACH_PTR(&members_, entry) {
        auto* member = static_cast<Member*>(entry);
        tracer(member->task, member->outcome);
    }
    ZEND_HASH_FOREACH_END();
}

void TaskGroup::destruct() {
    if (!finished()) {
        lingering_ = true;
        retain();
        cancel(make_error(async_cancellation_class, "%s was dropped while its tasks were running", name()));
    }
    close();
    // An error handler is not called while an exception is pending.
    if (!unseen_failures_.empty()) despite_exception([this] { warn_of_errors(); });
}

bool TaskGroup::open(Options options) {
    if (scope_ || closed_) return false;
    if (options.concurrency != 0) concurrency_ = options.concurrency;
    const bool bounded = options.concurrency != 0 && options.queue_limit != 0;
    room_.set_places(bounded ? options.concurrency + options.queue_limit : ZEND_LONG_MAX);
    given_parent_ = options.parent;
    scope_ = Scope::child_of(options.parent ? *options.parent : current_scope());
    scope_->allows_zombies = false;
    scope_->kind = name();
    scope_->house(*this);
    return true;
}

bool TaskGroup::check_open() {
    if (EXPECTED(!closed_ && scope_)) return scope_->check_open();
    zend_throw_exception_ex(async_exception_class, 0, "Cannot spawn tasks on a closed %s", name());
    return false;
}

TaskGroup::Member* TaskGroup::enrol(const Value& key, Completable& task) {
    zval chosen = *key.get();
    zval* slot = nullptr;
    if (!key) {
        while (!(slot = zend_hash_index_add_empty_element(&members_, next_key_))) next_key_++;
        ZVAL_LONG(&chosen, next_key_++);
    } else if (Z_TYPE(chosen) == IS_LONG) {
        slot = zend_hash_index_add_empty_element(&members_, Z_LVAL(chosen));
        if (!slot) {
            zend_throw_exception_ex(async_exception_class, 0, "Duplicate key " ZEND_LONG_FMT " in %s", Z_LVAL(chosen),
                                    name());
        }
    } else {
        slot = zend_hash_add_empty_element(&members_, Z_STR(chosen));
        if (!slot) {
            zend_throw_exception_ex(async_exception_class, 0, "Duplicate key \"%s\" in %s", Z_STRVAL(chosen), name());
        }
    }
    if (!slot) return nullptr;
    auto* member = new Member(*this, Value(&chosen), task);
    ZVAL_PTR(slot, member);
    unfinished_++;
    return member;
}

Wait* TaskGroup::spawn(Value key, Ref<Coroutine> task) {
    if (!check_open()) return nullptr;
    if (!room_.try_take()) {
        // A task that waited for room would hold the very place that it waits for.
        if (!scope_->contains(current_coroutine())) return new Admission(*this, std::move(key), std::move(task));
        room_.overdraw();
    }
    admit(key, *task);
    return nullptr;
}

void TaskGroup::admit(const Value& key, Coroutine& task) {
    Member* member = enrol(key, task);
    if (!member) return room_.give_back();
    task.prepare();
    task.watch(*member);
    running_ < concurrency_ ? start(*member) : queued_.push_back(*member);
}

void TaskGroup::adopt(const Value& key, Completable& task) {
    Member* member = check_open() ? enrol(key, task) : nullptr;
    if (!member) return;
    member->adopted = true;
    if (task.settled()) return record(*member);
    adopted_.push_back(*member);
    task.watch(*member);
}

void TaskGroup::start(Member& member) {
    running_++;
    static_cast<Coroutine&>(*member.task).launch(*scope_);
}

void TaskGroup::coroutine_ended(Member& member) {
    running_--;
    room_.give_back();
    // A shutdown cancels only the coroutines that have been launched.
    if (UNEXPECTED(!queued_.empty() && scheduler().shutting_down() && member.task->cancelled())) {
        cancel(member.task->outcome());
    }
    if (Standing* next = queued_.pop()) start(next->member());
    // Its exception is the group's to report.
    GC_ADD_FLAGS(member.task->php(), IS_OBJ_DESTRUCTOR_CALLED);
    record(member);
}

void TaskGroup::record(Member& member) {
    member.outcome = member.task->outcome();
    member.Standing::unlink();
    ended_.push_back(member);
    unfinished_--;
    Ref<Completable> spent;
    if (!member.task->failed()) {
        member.task->observe();
        spent = std::move(member.task);
        successes_.push_back(member);
    } else if (decided_ || is_cancellation(member.outcome)) {
        member.task->observe();
    } else {
        unseen_failures_.push_back(member);
    }
    serve();
    if (!hands_out_once_) {
        wake_all(readers_);
    } else if (Waiter* reader = readers_.pop()) {
        reader->offer();
    }
    conclude_if_done();
}

void TaskGroup::close() {
    if (std::exchange(closed_, true)) return;
    room_.turn_all_away();
    conclude_if_done();
}

void TaskGroup::cancel(Value reason) {
    if (!cancellation_) {
        cancellation_ = reason ? std::move(reason) : make_error(async_cancellation_class, "%s cancelled", name());
    }
    scope_ ? scope_->cancel(cancellation_) : close();
}

void TaskGroup::scope_ended() {
    close();
    // The scope is about to cancel them, so they skip their bodies.
    while (Standing* next = queued_.pop()) start(next->member());
    while (Standing* other = adopted_.pop()) other->member().task->cancel(cancellation_);
}

Wait* TaskGroup::await_completion() {
    if (!closed_) {
        zend_throw_exception_ex(async_exception_class, 0, "%s must be closed before calling awaitCompletion()", name());
        return nullptr;
    }
    if (scope_ && scope_->contains(current_coroutine())) {
        zend_throw_exception_ex(async_exception_class, 0, "Cannot await completion of a %s from one of its tasks",
                                name());
        return nullptr;
    }
    if (!finished()) return new CompletionWait(*this);
    return scope_ && !scope_->empty() ? new ScopeWait(*scope_, ScopeWait::Until::empty) : nullptr;
}

void TaskGroup::finally(Value handler) {
    if (closed_ && finished()) {
        call(handler, {borrowed()});
    } else {
        append(finally_handlers_, std::move(handler));
    }
}

void TaskGroup::conclude_if_done() {
    if (!closed_ || !finished()) return;
    wake_all(readers_);
    wake_all(awaiting_completion_);
    if ((!finally_handlers_ && !lingering_) || ending == Ending::over) return;
    const bool dropped = std::exchange(lingering_, false);
    Ref<TaskGroup> group = dropped ? Ref<TaskGroup>::adopt(this) : this;
    spawn_duty([group = std::move(group), handlers = std::move(finally_handlers_), dropped]() mutable {
        Value error = call_each(std::move(handlers), group->borrowed());
        if (error && !(group->scope_ && group->scope_->route_error(current_coroutine(), error))) {
            scheduler().fail(std::move(error));
        }
        if (dropped) group->warn_of_errors();
    });
}

void TaskGroup::warn_of_errors() {
    while (Standing* failure = unseen_failures_.pop()) {
        Member& member = failure->member();
        if (member.task->observed()) continue;
        const Value error = member.show();
        zend_string* key = zval_get_string(member.key.get());
        zend_error(E_WARNING, "Unhandled %s in task %s of a %s: %s", ZSTR_VAL(error.object()->ce->name), ZSTR_VAL(key),
                   name(), message_of(error));
        zend_string_release(key);
    }
}

}  // namespace weft
