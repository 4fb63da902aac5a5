#include "Zend/async/core/deadline_heap.h"

#include <algorithm>
#include <utility>

namespace weft {

void DeadlineHeap::arm(Timer& timer, Nanoseconds deadline, bool keeps_alive) {
    disarm(timer);
    timer.keeps_alive_ = keeps_alive;
    keeping_alive_ += keeps_alive;
    if ((!last_ || deadline >= last_->deadline_) && (entries_.empty() || deadline > heap_bound_)) {
        timer.position_ = Timer::in_line;
        timer.deadline_ = deadline;
        timer.later_ = nullptr;
        timer.earlier_ = std::exchange(last_, &timer);
        (timer.earlier_ ? timer.earlier_->later_ : first_) = &timer;
        return;
    }
    heap_bound_ = entries_.empty() ? deadline : std::max(heap_bound_, deadline);
    entries_.emplace_back();
    settle(entries_.size() - 1, {deadline, armed_so_far_++, &timer});
}

Timer* DeadlineHeap::pop_due(Nanoseconds time) {
    if (empty() || earliest() > time) return nullptr;
    Timer* timer = first_ && first_->deadline_ == earliest() ? first_ : entries_.front().timer;
    remove(*timer);
    return timer;
}

void DeadlineHeap::clear() {
    while (last_) remove(*last_);
    while (!entries_.empty()) remove(*entries_.back().timer);
}

void DeadlineHeap::remove(Timer& timer) {
    size_t hole = timer.position_;
    timer.position_ = Timer::unarmed;
    keeping_alive_ -= timer.keeps_alive_;
    if (hole == Timer::in_line) {
        (timer.earlier_ ? timer.earlier_->later_ : first_) = timer.later_;
        (timer.later_ ? timer.later_->earlier_ : last_) = timer.earlier_;
        return;
    }
    Entry last = entries_.back();
    entries_.pop_back();
    if (hole < entries_.size()) settle(hole, last);
}

// Moves the hole up or down to where the entry belongs.
void DeadlineHeap::settle(size_t hole, Entry entry) {
    while (hole > 0 && entry.before(entries_[(hole - 1) / fan_out])) {
        place(hole, entries_[(hole - 1) / fan_out]);
        hole = (hole - 1) / fan_out;
    }
    for (size_t child = hole * fan_out + 1; child < entries_.size(); child = hole * fan_out + 1) {
        size_t least = child;
        for (size_t end = std::min(child + fan_out, entries_.size()); ++child < end;) {
            if (entries_[child].before(entries_[least])) least = child;
        }
        if (!entries_[least].before(entry)) break;
        place(hole, entries_[least]);
        hole = least;
    }
    place(hole, entry);
}

void DeadlineHeap::place(size_t position, const Entry& entry) {
    entries_[position] = entry;
    entry.timer->position_ = static_cast<uint32_t>(position);
}

}  // namespace weft
