#pragma once

#include "Zend/async/thread/batch.h"

namespace weft {

class Feed;

// What ThreadPool::stream() returns. Dropping it cancels the work in flight.
class ResultStream final : public Object {
public:
    // Throws and returns null on failure. `items` is an array or a Traversable.
    static Ref<ResultStream> open(ThreadPool& pool, const zval* items, const Value& closure, bool ordered);

    ResultStream();
    ~ResultStream() override;
    void destruct() override;
    void trace(Tracer& tracer) override;

    // These wait, and may throw.
    void start();
    void advance();

    // Both are undefined after the end.
    Value key;
    Value current;

private:
    // An object apart, because the coroutine that reads the source holds it.
    Ref<Feed> feed_;
    bool started_ = false;
    bool advancing_ = false;
};

}  // namespace weft
