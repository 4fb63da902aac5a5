#include "Zend/async/thread/thread_channel.h"

namespace weft {
namespace {

using Queue = ThreadChannel::Queue;

void throw_closed() { zend_throw_exception(thread_channel_exception_class, "ThreadChannel is closed", 0); }

class Sending final : public Turn {
public:
    Sending(Line& line, Queue& queue, Message message) : Turn(line), queue_(queue), message_(message) {}
    std::string describe() override { return "room in a thread channel"; }

private:
    Attempt attempt() override {
        const Queue::Pushed pushed = queue_.push(message_);
        if (pushed == Queue::Pushed::full) return Attempt::again;
        return pushed == Queue::Pushed::yes ? Attempt::served : Attempt::refused;
    }

    void complete(zval* /*result*/, bool served) override {
        if (served) return;
        message_.take_back();
        throw_closed();
    }

    void abandon() override {
        Turn::abandon();
        message_.take_back();
    }

    Queue& queue_;
    Message message_;
};

class Receiving final : public Turn {
public:
    Receiving(Line& line, Queue& queue, bool quietly) : Turn(line), queue_(queue), quietly_(quietly) {}
    std::string describe() override { return "a message from a thread channel"; }

private:
    Attempt attempt() override {
        // Read first: whatever was pushed before it closed can then be popped.
        const bool closed = queue_.closed();
        message_ = queue_.pop();
        if (message_) return Attempt::served;
        return closed ? Attempt::refused : Attempt::again;
    }

    void complete(zval* result, bool served) override {
        if (served) {
            message_->unpack(result);
        } else if (!quietly_) {
            throw_closed();
        }
    }

    Queue& queue_;
    std::optional<Message> message_;
    bool quietly_;
};

}  // namespace

bool ThreadChannel::Buffer::close() {
    const bool was_open = !queue.closed();
    queue.close();
    return was_open;
}

void ThreadChannel::Buffer::clear() {
    while (std::optional<Message> message = queue.pop()) message->discard();
}

void ThreadChannel::open(uint64_t capacity) { bind(make_shared<Buffer>(capacity)); }

Wait* ThreadChannel::send(const zval* value) {
    Message message = Message::pack(value, {.brief_refusals = true});
    if (!message) return nullptr;
    if (senders_.empty() && push_or_poll(queue(), message) == Queue::Pushed::yes) return nullptr;
    return new Sending(senders_.at(queue(), target()), queue(), message);
}

Wait* ThreadChannel::receive(zval* result, bool quietly) {
    std::optional<Message> message = receivers_.empty() ? pop_or_poll(queue()) : std::nullopt;
    if (!message) return new Receiving(receivers_.at(queue(), target()), queue(), quietly);
    message->unpack(result);
    return nullptr;
}

}  // namespace weft
