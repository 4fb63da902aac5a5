#include "Zend/async/sync/gather.h"

#include <deque>

#include "Zend/async/request_allocator.h"
#include "Zend/async/scheduler/call.h"

namespace weft {
namespace {

void store(zend_array* array, const Value& key, const Value& value) {
    zval copy;
    value.copy_to(&copy);
    if (Z_TYPE_P(key.get()) == IS_STRING) {
        zend_symtable_update(array, Z_STR_P(key.get()), &copy);
    } else if (Z_TYPE_P(key.get()) == IS_LONG) {
        zend_hash_index_update(array, Z_LVAL_P(key.get()), &copy);
    } else if (!zend_hash_next_index_insert(array, &copy)) {
        zval_ptr_dtor(&copy);
    }
}

class Gather final : public Wait {
public:
    explicit Gather(GatherRule rule) : rule_(rule) {}
    ~Gather() override { Gather::abandon(); }

    std::string describe() override {
        return std::to_string(members_.size() - settled_count_) + " of " + std::to_string(members_.size()) +
               " awaitables";
    }

    // Throws and returns false for a bad member.
    bool add(const zval* key, zval* value) {
        ZVAL_DEREF(value);
        if (Z_TYPE_P(value) == IS_NULL) return true;
        Completable* target = completable_of(value);
        if (!target) {
            zend_type_error("Expected a coroutine, future, thread or timeout to await, %s given",
                            zend_zval_value_name(value));
        } else if (target == &coroutine()) {
            zend_throw_exception(async_exception_class, "Cannot await a coroutine from within itself", 0);
        } else if (Z_TYPE_P(key) != IS_LONG && Z_TYPE_P(key) != IS_STRING && Z_TYPE_P(key) != IS_NULL) {
            zend_throw_exception(async_exception_class, "Invalid key type: must be string, long or null", 0);
        } else {
            Member& member = members_.emplace_back(*this, *target, key);
            target->settled() ? member.notice(*target) : target->watch(member);
            return true;
        }
        return false;
    }

    void list_ended() {
        listed_ = true;
        wake_if_done();
    }

    void read_in_background(zval* traversable) {
        reader_ = spawn_job(current_scope(), [this, list = Value(traversable)]() mutable { read(list.get()); });
        reader_watcher_.gather = this;
        reader_->watch(reader_watcher_);
    }

private:
    struct Member final : Watcher {
        Member(Gather& owner, Completable& awaited, const zval* list_key)
            : gather(owner), target(&awaited), key(list_key) {}
        void notice(Completable& /*source*/) override { gather.count(*this); }

        Gather& gather;
        Ref<Completable> target;
        Value key;
        // In the order of completion.
        Member* next_settled = nullptr;
        bool counts = false;
    };

    struct ReaderWatcher final : Watcher {
        void notice(Completable& /*reader*/) override { gather->list_ended(); }
        Gather* gather = nullptr;
    };

    // The wait may be over and gone whenever the iterator returns. The reader is cancelled by then.
    void read(zval* list) {
        const Coroutine& reader = current_coroutine();
        auto stopped = [&] { return EG(exception) || reader.cancellation_requested(); };
        zend_object_iterator* iterator = Z_OBJCE_P(list)->get_iterator(Z_OBJCE_P(list), list, 0);
        if (!iterator) return;
        const zend_object_iterator_funcs& steps = *iterator->funcs;
        iterator->index = 0;
        if (!stopped() && steps.rewind) steps.rewind(iterator);
        while (!stopped() && steps.valid(iterator) == SUCCESS && !stopped()) {
            zval* current = steps.get_current_data(iterator);
            if (stopped()) break;
            Value value(current);
            Value key = Value::null();
            if (steps.get_current_key) steps.get_current_key(iterator, key.get());
            if (stopped() || !add(key.get(), value.get())) break;
            iterator->index++;
            steps.move_forward(iterator);
        }
        zend_iterator_dtor(iterator);
    }

    void count(Member& member) {
        settled_count_++;
        // What settles after the answer is known stays for another await.
        if (decided() && !(has_failure_ && member.target->failed())) return;
        member.counts = true;
        *std::exchange(settled_end_, &member.next_settled) = &member;
        if (!member.target->failed()) {
            successes_++;
        } else if (rule_.throws) {
            has_failure_ = true;
        }
        wake_if_done();
    }

    bool decided() const { return has_failure_ || successes_ >= rule_.wanted; }
    bool reader_failed() const { return reader_ && reader_->failed(); }

    void wake_if_done() {
        if ((has_failure_ && !first_failure()->settled_as_cancelled()) ||
            (reader_failed() && !reader_->settled_as_cancelled())) {
            commit();
        } else if (decided() || reader_failed() || (listed_ && settled_count_ == members_.size())) {
            offer();
        }
    }

    Completable* first_failure() {
        if (!first_failure_) {
            const Member* member = first_settled_;
            while (!member->target->failed()) member = member->next_settled;
            first_failure_ = member->target.get();
        }
        return first_failure_;
    }

    void abandon() override {
        for (Member& member : members_) member.target->unwatch(member);
        if (!reader_) return;
        reader_->unwatch(reader_watcher_);
        reader_->cancel({});
    }

    bool finish(zval* result) override {
        abandon();
        if (reader_failed()) {
            cancel_what_the_list_spawned();
            reader_->deliver(result);
            return true;
        }
        Value results;
        Value errors;
        array_init_size(results.get(), rule_.single ? 1 : successes_);
        array_init(errors.get());
        Value thrown;
        auto collect = [&](Member& member) {
            const Value* outcome = member.counts ? &member.target->outcome() : nullptr;
            if (outcome && !member.target->failed()) {
                // Results that an exception keeps from the caller have not been seen.
                if (!has_failure_) member.target->observe();
                return store(results.array(), member.key, *outcome);
            }
            if (rule_.fills_with_null) store(results.array(), member.key, Value::null());
            if (!outcome) return;
            member.target->observe();
            if (!rule_.throws) return store(errors.array(), member.key, *outcome);
            if (!thrown) {
                thrown = *outcome;
            } else if (!is_cancellation(*outcome) && outcome->object() != thrown.object()) {
                is_cancellation(thrown) ? void(thrown = *outcome) : add_cause(thrown, *outcome);
            }
        };
        if (rule_.in_list_order && !has_failure_) {
            for (Member& member : members_) collect(member);
        } else {
            for (Member* member = first_settled_; member; member = member->next_settled) collect(*member);
            for (Member& member : members_) {
                if (!member.counts) collect(member);
            }
        }
        thrown ? throw_error(std::move(thrown)) : answer(std::move(results), std::move(errors), result);
        return true;
    }

    void explain(const Value& error) override {
        for (Member* member = first_settled_; member; member = member->next_settled) {
            Completable& target = *member->target;
            if (!target.failed() || target.observed() || target.cancelled()) continue;
            target.observe();
            add_cause(error, target.outcome());
        }
    }

    void answer(Value results, Value errors, zval* result) const {
        if (rule_.single) {
            HashPosition first = 0;
            zval* only = zend_hash_get_current_data_ex(results.array(), &first);
            results = only ? Value(only) : Value::null();
        }
        if (rule_.throws) return results.move_to(result);
        Value pair;
        append(pair, std::move(results));
        append(pair, std::move(errors));
        pair.move_to(result);
    }

    // Nobody else has their handles, so nobody could await them.
    void cancel_what_the_list_spawned() {
        for (Member& member : members_) {
            if (member.target->php()->ce != class_of<Coroutine>) continue;
            auto& spawned = static_cast<Coroutine&>(*member.target);
            if (spawned.id > reader_->id && !spawned.settled()) spawned.cancel({});
            if (spawned.id > reader_->id && spawned.failed() && !spawned.observed() && !spawned.cancelled()) {
                spawned.observe();
                add_cause(reader_->outcome(), spawned.outcome());
            }
        }
    }

    GatherRule rule_;
    std::deque<Member, RequestAllocator<Member>> members_;
    Member* first_settled_ = nullptr;
    Member** settled_end_ = &first_settled_;
    Completable* first_failure_ = nullptr;
    size_t settled_count_ = 0;
    size_t successes_ = 0;
    Ref<Coroutine> reader_;
    ReaderWatcher reader_watcher_;
    bool listed_ = false;
    bool has_failure_ = false;
};

}  // namespace

Wait* gather(zval* list, GatherRule rule) {
    if (!zend_is_iterable(list)) {
        zend_throw_exception(async_exception_class, "Expected parameter 'triggers' to be an iterable", 0);
        return nullptr;
    }
    auto* wait = new Gather(rule);
    if (Z_TYPE_P(list) == IS_OBJECT && rule.wanted != 0) {
        wait->read_in_background(list);
        return wait;
    }
    if (rule.wanted != 0) {
        zend_ulong index = 0;
        zend_string* name = nullptr;
        zval* value = nullptr;
        ZEND_HASH_FOREACH_KEY_VAL(Z_ARRVAL_P(list), index, name, value) {
            zval key;
            if (name) {
                ZVAL_STR(&key, name);
            } else {
                ZVAL_LONG(&key, static_cast<zend_long>(index));
            }
            if (wait->add(&key, value)) continue;
            delete wait;
            return nullptr;
        }
        ZEND_HASH_FOREACH_END();
    }
    wait->list_ended();
    return wait;
}

}  // namespace weft
