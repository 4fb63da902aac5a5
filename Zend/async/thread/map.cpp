#include "Zend/async/thread/map.h"

#include "Zend/async/thread/batch.h"

namespace weft {
namespace {

// Long enough to hide the cost of a hand-over, and short enough to balance.
constexpr Nanoseconds chunk_time = 500 * microsecond;
constexpr uint64_t largest_chunk = 8192;
constexpr uint64_t chunk_growth = 8;
constexpr uint64_t chunks_per_worker = 2;
constexpr uint64_t unlimited_items_per_worker = 4096;

class Mapping final : public Batch {
public:
    ~Mapping() override { release_queue(); }

    void run(HashTable* items, zval* result);

private:
    bool has_input() const { return std::min(next_, backlog_.empty() ? next_ : backlog_.begin()->first) < end_; }
    uint64_t window() const;
    void send_chunk();
    void pack_items(Chunk& chunk, uint64_t count);
    void absorb(Chunk& chunk);
    void learn_from(const Chunk& chunk);
    void fail_at(uint64_t index, Value error);
    void hand_over(zval* result);
    void release_queue();

    struct Unfinished {
        ~Unfinished() {
            for (Message& item : items) item.discard();
        }
        // The last comes first.
        std::vector<Message> items;
    };

    HashTable* items_ = nullptr;
    uint32_t slot_ = 0;
    uint64_t next_ = 0;
    // The number of items, or the index of the first known to fail.
    uint64_t end_ = 0;
    uint64_t chunk_size_ = 1;
    // Items that came back undone, by the index of their first.
    std::map<uint64_t, Unfinished> backlog_;
    std::unique_ptr<Chunk> in_hand_;
    Value results_;
    Value error_;
    bool holds_queue_ = false;
};

void Mapping::run(HashTable* items, zval* result) {
    holds_queue_ = pool().hold_queue();
    if (!holds_queue_) return pool().throw_closed(false);
    items_ = items;
    end_ = zend_hash_num_elements(items);
    array_init_size(results_.get(), end_);
    zend_hash_real_init_packed(results_.array());
    std::fill_n(results_.array()->arPacked, end_, EG(uninitialized_zval));
    results_.array()->nNumUsed = results_.array()->nNumOfElements = end_;
    results_.array()->nNextFreeElement = static_cast<zend_long>(end_);

    while (!EG(exception) && (has_input() || outstanding() != 0)) {
        if (has_input() && outstanding() < window()) {
            send_chunk();
        } else if ((in_hand_ = take())) {
            absorb(*in_hand_);
        } else {
            wait();
        }
    }
    stop();
    release_queue();
    if (!error_) return hand_over(result);
    if (Value interruption = catch_error()) {
        displace(interruption, std::move(error_));
        error_ = std::move(interruption);
    }
    throw_error(std::move(error_));
}

uint64_t Mapping::window() const {
    const Pool::Options& options = pool().options;
    return options.unlimited() ? options.workers * unlimited_items_per_worker : options.slots() * chunks_per_worker;
}

void Mapping::send_chunk() {
    // Chunks shrink towards the end, so that all workers finish together.
    const uint64_t share = (std::max(end_, next_) - next_) / window() + 1;
    if (backlog_.empty() || backlog_.begin()->first >= end_) {
        in_hand_ = std::make_unique<Chunk>(*this, next_);
        pack_items(*in_hand_, std::min(chunk_size_, share));
    } else {
        auto rest = backlog_.extract(backlog_.begin());
        std::vector<Message>& items = rest.mapped().items;
        const auto count = static_cast<ptrdiff_t>(std::min<uint64_t>(chunk_size_, items.size()));
        in_hand_ = std::make_unique<Chunk>(*this, rest.key());
        in_hand_->items.assign(items.rbegin(), items.rbegin() + count);
        items.resize(items.size() - count);
        rest.key() += count;
        if (!items.empty()) backlog_.insert(std::move(rest));
    }
    if (!in_hand_->items.empty()) dispatch(std::move(in_hand_));
}

void Mapping::pack_items(Chunk& chunk, uint64_t count) {
    chunk.items.reserve(count);
    while (chunk.items.size() < count) {
        zval* item = ZEND_HASH_ELEMENT(items_, slot_);
        slot_++;
        if (Z_ISUNDEF_P(item)) continue;
        ZVAL_DEREF(item);
        Message packed = Message::pack(item, {.name = "$item"});
        if (!packed) return fail_at(next_, catch_error());
        chunk.items.push_back(packed);
        next_++;
    }
}

void Mapping::absorb(Chunk& chunk) {
    zval* results = results_.array()->arPacked;
    for (size_t index = 0; index < chunk.done && chunk.first + index < end_; index++) {
        zval& target = results[chunk.first + index];
        if (chunk.items[index].unpack(&target)) continue;
        ZVAL_NULL(&target);
        return fail_at(chunk.first + index, catch_error());
    }
    const uint64_t undone = chunk.first + chunk.done;
    if (undone >= end_) return;
    if (chunk.outcome.failed()) return fail_at(undone, chunk.outcome.load().value);
    learn_from(chunk);
    if (chunk.done == chunk.items.size()) return;
    backlog_[undone].items.assign(chunk.items.rbegin(), chunk.items.rend() - static_cast<ptrdiff_t>(chunk.done));
    chunk.items.resize(chunk.done);
}

void Mapping::learn_from(const Chunk& chunk) {
    // Coroutine tasks overlap only if each item is a task.
    if (pool().options.coroutine) return;
    if (chunk.done < chunk.items.size()) {
        chunk_size_ = 1;
        return;
    }
    const uint64_t fitting = chunk.done * chunk_time / std::max<Nanoseconds>(chunk.took, 1);
    const uint64_t largest = std::min(std::max(chunk_size_, chunk.done * chunk_growth), largest_chunk);
    chunk_size_ = std::clamp<uint64_t>(fitting, 1, largest);
}

void Mapping::fail_at(uint64_t index, Value error) {
    if (is_exit(error.object())) return throw_error(std::move(error));
    end_ = index;
    error_ = std::move(error);
    for (Flight& flight : out_) {
        auto& chunk = static_cast<Chunk&>(flight);
        if (chunk.first > index) chunk.unwanted.store(true);
    }
}

void Mapping::hand_over(zval* result) {
    if (EG(exception)) return;
    if (zend_array_is_list(items_)) return results_.move_to(result);
    array_init_size(result, end_);
    zval* value = results_.array()->arPacked;
    zend_ulong index = 0;
    zend_string* key = nullptr;
    ZEND_HASH_FOREACH_KEY(items_, index, key) {
        key ? zend_hash_add_new(Z_ARR_P(result), key, value) : zend_hash_index_add_new(Z_ARR_P(result), index, value);
        ZVAL_NULL(value);
        value++;
    }
    ZEND_HASH_FOREACH_END();
}

void Mapping::release_queue() {
    if (std::exchange(holds_queue_, false)) pool().release_queue();
}

}  // namespace

void map_in_pool(ThreadPool& pool, HashTable* items, const Value& closure, zval* result) {
    Ref<Mapping> mapping = create<Mapping, Batch>();
    if (mapping->open(pool, closure, false)) mapping->run(items, result);
}

}  // namespace weft
