#pragma once

// One thread's coroutines that wait at one end of a shared queue.
//
// They stand in order of arrival, and only the first is woken. It then tries the queue itself, so one that is
// cancelled meanwhile has taken nothing. The whole line is a single bell to the queue.

#include "Zend/async/core/shared_queue.h"
#include "Zend/async/insured.h"
#include "Zend/async/scheduler/wait.h"
#include "Zend/async/thread/member.h"

namespace weft {

class Turn;

class Line : public Bell {
public:
    Line() : Bell(*scheduler().mailbox) {}
    bool empty() const { return turns_.empty(); }

private:
    friend Turn;

    // As SharedQueue's wait_for_item() and stop_waiting_for_item().
    virtual bool enlist(bool was_first) = 0;
    virtual bool delist() = 0;

    void deliver() final;
    void join(Turn& turn);
    void listen(bool was_first);
    void leave(Turn& turn, bool served);

    List<Turn> turns_;
    // The bell is listed at the queue, or in the mail.
    bool listening_ = false;
};

class Turn : public Wait, public Link {
public:
    explicit Turn(Line& line) : line_(&line) { line.join(*this); }

protected:
    enum class Attempt { again, served, refused };

    // Tries the queue. No PHP code.
    virtual Attempt attempt() = 0;
    // After leaving the line: sets the result, or throws.
    virtual void complete(zval* result, bool served) = 0;
    void abandon() override { line_->leave(*this, false); }

private:
    bool finish(zval* result) final;

    Insured<Ref<Line>> line_;
};

enum class Wants {
    item,
    // The last to go idle is woken first: its caches are warm, and the others stay asleep.
    item_before_others,
    place,
};

// The line at one end of a queue, made when someone first has to wait.
template <class T, Wants wants>
class LazyLine {
public:
    bool empty() const { return !line_ || line_->empty(); }

    Line& at(SharedQueue<T>& queue, Shared& owner) {
        if (!line_) line_ = make_shared<QueueLine>(queue, owner);
        return *line_;
    }

private:
    class QueueLine final : public Line {
    public:
        QueueLine(SharedQueue<T>& queue, Shared& owner) : queue_(queue), owner_(&owner) {}

    private:
        bool enlist(bool was_first) override {
            return wants == Wants::place ? queue_.wait_for_place(*this, was_first)
                                         : queue_.wait_for_item(*this, was_first || wants == Wants::item_before_others);
        }
        bool delist() override {
            return wants == Wants::place ? queue_.stop_waiting_for_place(*this) : queue_.stop_waiting_for_item(*this);
        }

        SharedQueue<T>& queue_;
        Ref<Shared> owner_;
    };

    Ref<Line> line_;
};

// Each tries the queue, polling for a moment where that holds nobody up. Waiting costs far more than a short poll.
template <class T>
typename SharedQueue<T>::Pushed push_or_poll(SharedQueue<T>& queue, const T& item) {
    auto pushed = queue.push(item);
    if (pushed != SharedQueue<T>::Pushed::full || !may_poll()) return pushed;
    active_scheduler->mailbox->spin_until([&] { return queue.places_taken() < queue.capacity() || queue.closed(); });
    return queue.push(item);
}

template <class T>
std::optional<T> pop_or_poll(SharedQueue<T>& queue, bool and_free_place = true) {
    std::optional<T> item = queue.pop(and_free_place);
    if (item || queue.closed() || !may_poll()) return item;
    return queue.poll_and_pop([](auto ready) { active_scheduler->mailbox->spin_until(ready); }, and_free_place);
}

}  // namespace weft
