#include "Zend/async/thread/stream.h"

#include <absl/container/flat_hash_map.h>

#include "Zend/async/insured.h"
#include "Zend/async/scheduler/call.h"

namespace weft {

// Keeps a window of items in the pool. A Traversable is read in a coroutine of its own, so that results still flow
// while it waits. That coroutine ends whenever the window is full, so an idle stream leaves nothing waiting.
class Feed final : public Batch {
public:
    explicit Feed(const zval* source) : source_(source) {}

    void trace(Tracer& tracer) override {
        tracer(source_, iterator_, error_);
        for (auto& entry : keys_) tracer(entry.second);
    }

    // False at the end, and if it threw.
    bool next(Value& key, Value& value);
    void close();

private:
    bool has_room() const { return source_ && outstanding() < pool().queue.capacity(); }
    void top_up();
    void fill();
    const zval* read_array(Value& key);
    const zval* read_iterator(Value& key);

    // Undefined once it has ended.
    Value source_;
    Value iterator_;
    HashPosition position_ = 0;
    uint64_t next_index_ = 0;
    absl::flat_hash_map<uint64_t, Value> keys_;
    // What ended the source. It is thrown after the results of the items before it.
    Value error_;
    Ref<Coroutine> reader_;
};

bool Feed::next(Value& key, Value& value) {
    const Insured in_hand{std::unique_ptr<Chunk>()};
    std::unique_ptr<Chunk>& chunk = in_hand.get();
    for (top_up(); !EG(exception) && !(chunk = take()); top_up()) {
        if (outstanding() == 0 && !source_) {
            if (error_) throw_error(std::move(error_));
            return false;
        }
        wait();
    }
    if (!chunk) return false;
    key = std::move(keys_.extract(chunk->first).mapped());
    if (chunk->done == 1 && !chunk->outcome.failed()) return chunk->items[0].unpack(value.get());
    throw_error(chunk->outcome.load().value);
    return false;
}

void Feed::top_up() {
    if (!has_room() || (reader_ && !reader_->settled())) return;
    if (Z_TYPE_P(source_.get()) == IS_ARRAY) return fill();
    // Only close() cancels it, so it always gets to say that it has ended.
    reader_ = spawn_job(*scheduler().global_scope, [self = Ref<Feed>(this)] { self->fill(); });
    yield_here();
}

void Feed::fill() {
    const bool is_array = source_ && Z_TYPE_P(source_.get()) == IS_ARRAY;
    while (has_room()) {
        Value key;
        const zval* item = is_array ? read_array(key) : read_iterator(key);
        Message packed = item && !EG(exception) ? Message::pack(item, {.name = "$item"}) : Message();
        if (packed && source_) {
            auto chunk = std::make_unique<Chunk>(*this, next_index_);
            chunk->items.push_back(packed);
            keys_[next_index_++] = std::move(key);
            dispatch(std::move(chunk));
        } else if (packed) {
            packed.take_back();
        }
        if (packed && !EG(exception)) continue;
        if (EG(exception) && is_exit(EG(exception))) return;
        error_ = catch_error();
        source_.reset();
        iterator_.reset();
        wake();
        // The consumer's own cancellation does not wait for the results.
        if (is_array && error_ && is_cancellation(error_)) throw_error(std::move(error_));
    }
}

const zval* Feed::read_array(Value& key) {
    zval* item = zend_hash_get_current_data_ex(source_.array(), &position_);
    if (!item) return nullptr;
    zend_hash_get_current_key_zval_ex(source_.array(), key.get(), &position_);
    zend_hash_move_forward_ex(source_.array(), &position_);
    ZVAL_DEREF(item);
    return item;
}

const zval* Feed::read_iterator(Value& key) {
    const bool first = !iterator_;
    if (first) {
        zend_class_entry* type = source_.object()->ce;
        zend_object_iterator* made = type->get_iterator(type, source_.get(), 0);
        if (!made) return nullptr;
        iterator_ = Value::adopt(&made->std);
    }
    auto* iterator = reinterpret_cast<zend_object_iterator*>(iterator_.object());
    const zend_object_iterator_funcs& steps = *iterator->funcs;
    if (!first) steps.move_forward(iterator);
    if (first && steps.rewind) steps.rewind(iterator);
    if (EG(exception) || steps.valid(iterator) != SUCCESS || EG(exception)) return nullptr;
    zval* item = steps.get_current_data(iterator);
    if (!item || EG(exception)) return nullptr;
    ZVAL_LONG(key.get(), static_cast<zend_long>(next_index_));
    if (steps.get_current_key) steps.get_current_key(iterator, key.get());
    ZVAL_DEREF(item);
    return item;
}

void Feed::close() {
    stop();
    if (reader_ && !reader_->settled()) {
        // It may be inside the iterator, which it drops itself.
        reader_->cancel({});
    } else {
        iterator_.reset();
    }
    reader_.reset();
    source_.reset();
    keys_.clear();
}

ResultStream::ResultStream() = default;

ResultStream::~ResultStream() = default;

Ref<ResultStream> ResultStream::open(ThreadPool& pool, const zval* items, const Value& closure, bool ordered) {
    Ref<ResultStream> stream = create<ResultStream>();
    stream->feed_ = create<Feed, Batch>(items);
    return stream->feed_->open(pool, closure, ordered) ? stream : Ref<ResultStream>();
}

void ResultStream::destruct() {
    if (Ref<Feed> feed = std::move(feed_)) feed->close();
}

void ResultStream::trace(Tracer& tracer) { tracer(key, current, feed_); }

void ResultStream::start() {
    if (!started_) advance();
}

void ResultStream::advance() {
    if (advancing_) return zend_throw_error(nullptr, "Cannot advance a stream that another coroutine is advancing");
    started_ = advancing_ = true;
    current.reset();
    key.reset();
    const Ref<Feed> feed = feed_;
    if (feed && !feed->next(key, current)) {
        key.reset();
        destruct();
    }
    advancing_ = false;
}

}  // namespace weft
