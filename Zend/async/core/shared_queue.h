#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "Zend/async/core/guarded.h"
#include "Zend/async/core/list.h"
#include "Zend/async/core/mailbox.h"

namespace weft {

// A request to be told, by mail, when something shared has changed. Whoever lists it or posts it holds a reference.
class Bell : public Shared, public Parcel, public Link {
public:
    explicit Bell(Mailbox& home) : home_(&home) {}
    void discard() override { release(); }

    // Passes the list's reference on to the mailbox. Returns whether its thread will notice at once.
    bool ring() {
        bool attentive = home_->attentive();
        if (home_->post(*this)) return attentive;
        release();
        return false;
    }

private:
    Ref<Mailbox> home_;
};

// A bounded first-in, first-out queue for any number of threads at either end.
//
// Each end has its own lock and its own copy of the other's counter, so a steady producer and consumer share
// almost no cache lines. Those waiting for an end to act are listed under that end's lock, which makes checking
// and listing one step. An item holds its place from push() until the consumer calls free_place().
template <class T>
class SharedQueue {
public:
    enum class Pushed { yes, full, closed };

    explicit SharedQueue(uint64_t capacity) : capacity_(capacity) {
        tail_.lock()->segment = head_.lock()->segment = new Segment;
    }

    // The owner pops what is left first.
    ~SharedQueue() {
        for (Segment* segment = head_.lock()->segment; segment;) delete std::exchange(segment, segment->next);
        delete spare_.load();
    }

    uint64_t capacity() const { return capacity_; }
    bool closed() const { return closed_.load(std::memory_order_acquire); }
    uint64_t pushed() const { return pushed_.load(std::memory_order_acquire); }
    uint64_t popped() const { return popped_.load(std::memory_order_acquire); }
    uint64_t freed() const { return freed_.load(std::memory_order_acquire); }

    // Reading the trailing counter first keeps these from going negative.
    uint64_t size() const { return ahead_of(popped()); }
    uint64_t places_taken() const { return std::min(ahead_of(freed()), capacity_); }

    Pushed push(const T& item) {
        bool wanted = false;
        {
            auto tail = tail_.lock();
            if (closed()) return Pushed::closed;
            uint64_t position = tail->position;
            if (position - tail->freed >= capacity_ && position - (tail->freed = freed()) >= capacity_) {
                return Pushed::full;
            }
            tail->segment->items[position % segment_size] = item;
            if (++position % segment_size == 0) tail->segment = tail->segment->next = new_segment();
            pushed_.store(tail->position = position, std::memory_order_release);
            wanted = !tail->waiting.empty();
        }
        // Those who poll will take an item each without being woken. They stop counting before they pop.
        if (wanted) {
            uint64_t items = size();
            if (items > pollers_.load()) wake_receiver();
        }
        return Pushed::yes;
    }

    // Calls `spin` with a test for whether pop() is worth trying, and then tries it.
    template <class Spin>
    std::optional<T> poll_and_pop(Spin spin, bool and_free_place = true) {
        pollers_.fetch_add(1);
        spin([this] { return size() != 0 || closed(); });
        pollers_.fetch_sub(1);
        return pop(and_free_place);
    }

    std::optional<T> pop(bool and_free_place = true) {
        std::optional<T> item;
        bool wanted = false;
        {
            auto head = head_.lock();
            uint64_t position = head->position;
            if (position == head->pushed && position == (head->pushed = pushed())) return item;
            item = head->segment->items[position % segment_size];
            if (++position % segment_size == 0) {
                delete spare_.exchange(std::exchange(head->segment, head->segment->next));
            }
            popped_.store(head->position = position, std::memory_order_release);
            wanted = and_free_place && count_freed(*head);
        }
        if (wanted) wake_sender();
        return item;
    }

    void free_place() {
        bool wanted = count_freed(*head_.lock());
        if (wanted) wake_sender();
    }

    // Each lists the bell and returns true, unless the caller should try again now.
    // One who was woken and came too late keeps the first place in line.
    bool wait_for_item(Bell& bell, bool was_first) {
        auto tail = tail_.lock();
        return !closed() && tail->position == popped() && list(*tail, bell, was_first);
    }

    bool wait_for_place(Bell& bell, bool was_first) {
        auto head = head_.lock();
        return !closed() && pushed() - head->freed >= capacity_ && list(*head, bell, was_first);
    }

    // A bell that has already rung stood for an item or a place, which the next in line must hear about.
    // Each returns whether the bell was still listed.
    bool stop_waiting_for_item(Bell& bell) {
        bool listed = unlist(tail_, bell);
        if (!listed && size() != 0) wake_receiver();
        return listed;
    }

    bool stop_waiting_for_place(Bell& bell) {
        bool listed = unlist(head_, bell);
        if (!listed) wake_sender();
        return listed;
    }

    // Queued items can still be popped.
    void close() {
        {
            auto tail = tail_.lock();
            closed_.store(true, std::memory_order_release);
        }
        while (Bell* bell = first_waiting(tail_)) bell->ring();
        while (Bell* bell = first_waiting(head_)) bell->ring();
    }

    // For a closed queue: takes back the items that hold any but its first `places` places.
    std::vector<T> withdraw_beyond(uint64_t places) {
        std::vector<T> withdrawn;
        auto head = head_.lock();
        const uint64_t end = pushed();
        const uint64_t kept = std::clamp(head->freed + places, head->position, end);
        Segment* segment = head->segment;
        for (uint64_t position = head->position; position < end;) {
            if (position >= kept) withdrawn.push_back(segment->items[position % segment_size]);
            if (++position % segment_size == 0) segment = segment->next;
        }
        pushed_.store(head->pushed = kept, std::memory_order_release);
        return withdrawn;
    }

private:
    static constexpr uint64_t segment_size = 64;

    struct Segment {
        std::array<T, segment_size> items;
        Segment* next = nullptr;
    };

    // `pushed` and `freed` are exact at the end that changes them, and a lower bound at the other.
    struct End {
        Segment* segment = nullptr;
        uint64_t position = 0;
        uint64_t pushed = 0;
        uint64_t freed = 0;
        List<Bell> waiting;
    };
    using GuardedEnd = Guarded<End, SpinLock>;

    uint64_t ahead_of(uint64_t trailing) const { return pushed() - trailing; }

    Segment* new_segment() {
        Segment* segment = spare_.exchange(nullptr);
        if (!segment) return new Segment;
        segment->next = nullptr;
        return segment;
    }

    bool count_freed(End& head) {
        freed_.store(++head.freed, std::memory_order_release);
        return !head.waiting.empty();
    }

    static bool list(End& end, Bell& bell, bool at_front) {
        bell.retain();
        at_front ? end.waiting.push_front(bell) : end.waiting.push_back(bell);
        return true;
    }

    static bool unlist(GuardedEnd& end, Bell& bell) {
        {
            auto locked = end.lock();
            if (!bell.linked()) return false;
            bell.unlink();
        }
        bell.release();
        return true;
    }

    static Bell* first_waiting(GuardedEnd& end) { return end.lock()->waiting.pop(); }

    // A thread busy with another coroutine might not look for a long time, so go on until one is listening.
    static void wake_one(GuardedEnd& end) {
        constexpr int most_busy_waiters = 64;
        for (int tries = 0; tries < most_busy_waiters; tries++) {
            Bell* bell = first_waiting(end);
            if (!bell || bell->ring()) return;
        }
    }
    void wake_receiver() { wake_one(tail_); }
    void wake_sender() { wake_one(head_); }

    const uint64_t capacity_;
    std::atomic<bool> closed_{false};
    alignas(cache_line) GuardedEnd tail_;
    alignas(cache_line) std::atomic<uint64_t> pushed_{0};
    alignas(cache_line) GuardedEnd head_;
    alignas(cache_line) std::atomic<uint64_t> popped_{0};
    std::atomic<uint64_t> freed_{0};
    alignas(cache_line) std::atomic<Segment*> spare_{nullptr};
    alignas(cache_line) std::atomic<uint64_t> pollers_{0};
};

}  // namespace weft
