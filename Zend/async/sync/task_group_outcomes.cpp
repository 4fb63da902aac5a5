// How a group's outcomes reach the program: futures, lists and `foreach`.

#include "Zend/async/sync/task_group_member.h"

namespace weft {

void TaskGroup::Join::trace(Tracer& tracer) {
    Future::trace(tracer);
    tracer(group_);
}

void TaskGroup::Join::destruct() {
    unlink();
    if (group_) Future::destruct();
    stop_holding_itself();
}

void TaskGroup::Join::cancel(Value reason) {
    settles_lazily_ = false;
    Future::cancel(std::move(reason));
}

std::string TaskGroup::Join::describe() {
    return std::string(goal >= Goal::all ? "every task of a " : "a task of a ") + (group_ ? group_->name() : "group");
}

void TaskGroup::Join::get_in_line(TaskGroup& group) {
    (goal == Goal::first          ? group.wanting_first_
     : goal == Goal::first_result ? group.wanting_result_
                                  : group.wanting_all_)
        .push_back(*this);
    group.serve();
}

// When its awaiter has given up, it must not take an outcome that nobody would see. Another look brings it back.
void TaskGroup::Join::interest_changed(bool watched) {
    if (watched || !group_ || continued()) return;
    unlink();
    settles_lazily_ = true;
}

void TaskGroup::Join::refresh() {
    settles_lazily_ = false;
    get_in_line(*group_);
}

void TaskGroup::Join::on_settled() {
    unlink();
    Future::on_settled();
}

Ref<Future> TaskGroup::join(Goal goal) {
    Ref<Join> future = create<Join, Future>(*this, goal, true);
    future->get_in_line(*this);
    return future;
}

Completable* TaskGroup::completion() {
    if (!completion_ || (completion_->settled() && !finished())) {
        Ref<Join> future = create<Join, Future>(*this, Goal::all, false);
        completion_ = future;
        future->get_in_line(*this);
    }
    return completion_.get();
}

// An array of the members that `pick` makes something of.
template <class Pick>
Value TaskGroup::collect(Pick pick) {
    Value list;
    array_init_size(list.get(), count());
    zend_ulong index = 0;
    zend_string* name = nullptr;
    void* member = nullptr;
    ZEND_HASH_FOREACH_KEY_PTR(&members_, index, name, member) {
        zval item;
        pick(*static_cast<Member*>(member)).move_to(&item);
        if (Z_ISUNDEF(item)) continue;
        name ? zend_hash_add_new(list.array(), name, &item) : zend_hash_index_add(list.array(), index, &item);
    }
    ZEND_HASH_FOREACH_END();
    return list;
}

Value TaskGroup::results() {
    return collect([](Member& member) { return member.failed() ? Value() : member.outcome; });
}

Value TaskGroup::errors() {
    return collect([](Member& member) { return member.failed() ? member.show() : Value(); });
}

Value TaskGroup::combined_error() {
    const Value by_key = errors();
    Value list;
    ZVAL_ARR(list.get(), zend_array_to_list(by_key.array()));
    return make_composite(list);
}

void TaskGroup::excuse_errors() {
    while (Standing* failure = unseen_failures_.first()) failure->member().show();
}

void TaskGroup::remove(Member& member) {
    const zval* key = member.key.get();
    Z_TYPE_P(key) == IS_LONG ? zend_hash_index_del(&members_, Z_LVAL_P(key)) : zend_hash_del(&members_, Z_STR_P(key));
    // No destructor may run here. A result is held by whoever was given it.
    if (member.task) {
        member.outcome.reset();
        drop_later(Value::adopt(member.task.leak()->php()));
    }
    delete &member;
}

void TaskGroup::serve() {
    if (!wanting_first_.empty() || !wanting_result_.empty()) serve_firsts();
    if (finished()) serve_totals();
}

void TaskGroup::serve_firsts() {
    auto answer = [this](List<Join>& line, Member& member) {
        const Ref<Join> future = line.pop();
        member.failed() ? future->fail(member.show()) : future->succeed(member.show());
        if (hands_out_once_) return remove(member);
        decided_ = true;
        excuse_errors();
    };
    while (!wanting_first_.empty() && !ended_.empty()) answer(wanting_first_, ended_.first()->member());
    while (!wanting_result_.empty() && !successes_.empty()) {
        excuse_errors();
        answer(wanting_result_, successes_.first()->member());
    }
    if (!finished()) return;

    // Only failures are left, or nothing.
    Value error;
    while (const Ref<Join> future = wanting_result_.pop()) {
        if (!error) error = count() != 0 ? combined_error() : nothing_left();
        future->fail(error);
    }
    while (closed_ && !wanting_first_.empty()) Ref<Join>(wanting_first_.pop())->fail(nothing_left());
}

Value TaskGroup::nothing_left() const {
    return make_error(async_exception_class, "No task is left in the %s for this future", name());
}

void TaskGroup::serve_totals() {
    Value all_results;
    Value error;
    while (const Ref<Join> future = wanting_all_.pop()) {
        if (!all_results) all_results = results();
        if (future->goal == Goal::all && zend_hash_num_elements(all_results.array()) != count()) {
            if (!error) error = combined_error();
            future->fail(error);
        } else {
            excuse_errors();
            future->succeed(all_results);
        }
        if (!hands_out_once_) continue;
        while (EndOrder* next = ended_.first()) remove(next->member());
        if (future->failed()) spawn_duty([unwanted = all_results] {});
        all_results.reset();
    }
}

void TaskGroup::read(Member*& cursor, Value& key, Value& result_and_error) {
    EndOrder* next = nullptr;
    while (!(next = cursor ? ended_.after(*cursor) : ended_.first())) {
        if (closed_ && finished()) return;
        zval ignored;
        wait_here(
            new Waiter(readers_, closed_ ? "the next task of a group" : "the next task of a group, or its close()"),
            &ignored);
        if (!EG(exception)) continue;
        // An outcome may have been meant for this reader.
        if (Waiter* other = readers_.pop()) other->offer();
        return;
    }
    Member& member = next->member();
    key = member.key;
    append(result_and_error, member.failed() ? Value::null() : member.show());
    append(result_and_error, member.failed() ? member.show() : Value::null());
    if (hands_out_once_) return remove(member);
    cursor = &member;
}

}  // namespace weft
