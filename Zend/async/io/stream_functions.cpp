// Stand-ins for PHP's reading functions. They wait for input before the function starts, when the coroutine
// needs neither a C stack nor a read buffer, and they put back what a cancelled call has read.

#include "Zend/async/component.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/reactor.h"
#include "Zend/async/scheduler/runner.h"
#include "Zend/async/take_over.h"

namespace weft {
namespace {

enum class Reader : uint8_t { bytes, line, character, record, contents };

// A read buffer of the usual size, passed from the stream that goes idle to the next that wakes.
constinit thread_local unsigned char* spare_buffer = nullptr;

php_stream* stream_argument(zend_execute_data* call) {
    if (ZEND_CALL_NUM_ARGS(call) == 0) return nullptr;
    const zval* first = ZEND_CALL_ARG(call, 1);
    if (Z_TYPE_P(first) != IS_RESOURCE) return nullptr;
    const bool is_stream = Z_RES_TYPE_P(first) == php_file_le_stream() || Z_RES_TYPE_P(first) == php_file_le_pstream();
    return is_stream ? static_cast<php_stream*>(Z_RES_VAL_P(first)) : nullptr;
}

// Whether the length after the stream, if any, asks for a read. Odd ones are the function's to judge.
bool has_plain_length(zend_execute_data* call, zend_long least) {
    const uint32_t count = ZEND_CALL_NUM_ARGS(call);
    if (count < call->func->common.required_num_args || count > call->func->common.num_args) return false;
    const zval* length = ZEND_CALL_ARG(call, 2);
    return count < 2 || (Z_TYPE_P(length) == IS_LONG && Z_LVAL_P(length) >= least);
}

void put_back(php_stream* stream, const zend_string* bytes) {
    const size_t size = ZSTR_LEN(bytes);
    const size_t buffered = stream->writepos - stream->readpos;
    auto* buffer = static_cast<unsigned char*>(pemalloc(size + buffered, stream->is_persistent));
    std::copy_n(stream->readbuf + stream->readpos, buffered, std::copy_n(ZSTR_VAL(bytes), size, buffer));
    if (stream->readbuf) pefree(stream->readbuf, stream->is_persistent);
    stream->readbuf = buffer;
    stream->readbuflen = size + buffered;
    stream->readpos = 0;
    stream->writepos = static_cast<zend_off_t>(size + buffered);
    stream->position -= static_cast<zend_off_t>(size);
}

void put_back_if_cancelled(zend_execute_data* call, zval* result) {
    if (EXPECTED(!unwinding_from_cancellation()) || Z_TYPE_P(result) != IS_STRING || Z_STRLEN_P(result) == 0) return;
    if (php_stream* stream = stream_argument(call)) put_back(stream, Z_STR_P(result));
}

void read_without_loss(zif_handler function, zend_execute_data* call, zval* result) {
    function(call, result);
    put_back_if_cancelled(call, result);
}

// fread() on a socket with nothing buffered makes one read. PHP would size the string for the whole length first.
bool read_one_chunk(php_stream* stream, zend_execute_data* call, zval* result) {
    const bool one_chunk = stream->chunk_size == PHP_SOCK_CHUNK_SIZE && !(stream->flags & PHP_STREAM_FLAG_NO_BUFFER);
    if (!one_chunk || Z_LVAL_P(ZEND_CALL_ARG(call, 2)) < PHP_SOCK_CHUNK_SIZE || stream->readfilters.head ||
        stream->writepos != stream->readpos || stream->eof) {
        return false;
    }
    std::array<char, PHP_SOCK_CHUNK_SIZE> chunk;
    const ssize_t got = stream->ops->read(stream, chunk.data(), chunk.size());
    if (got < 0) {
        ZVAL_FALSE(result);
    } else {
        stream->position += got;
        ZVAL_STRINGL_FAST(result, chunk.data(), got);
        put_back_if_cancelled(call, result);
    }
    return true;
}

bool lacks_input(int socket, Input known) {
    if (known != Input::unknown) return known == Input::drained;
    char byte = 0;
    return recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0 && errno == EAGAIN;
}

// Holds the stream's reading turn from before the wait until the function has run.
class InputWait final : public ImplicitWait, public Listener {
public:
    InputWait(php_stream* stream, Reader reader, zif_handler function, zend_execute_data* call)
        : reader_(reader), stream_(stream), function_(function), call_(call) {}

    bool listen(int socket) {
        if (!active_reactor->listen(*this, socket, POLLIN, Closer::engine)) return false;
        weft_stream_enter(&use_, stream_, WEFT_READING);
        calls_without_wait = 0;
        give_up_buffer();
        return true;
    }

private:
    std::string describe() override { return describe_descriptor(descriptor, events); }
    void hear() override { offer(); }

    void abandon() override {
        active_reactor->stop_listening(*this);
        if (use_) weft_stream_leave(std::exchange(use_, nullptr));
    }

    bool finish(zval* result) override {
        if (verdict_ == Waited::closed) {
            ZVAL_FALSE(result);
            return true;
        }
        active_reactor->note_input(descriptor, Input::unknown);
        if (reader_ != Reader::bytes || !read_one_chunk(stream_, call_, result)) {
            take_buffer();
            read_without_loss(function_, call_, result);
        }
        abandon();
        return true;
    }

    void time_out(zval* result) override {
        ZVAL_FALSE(result);
        // It has left the stream, which may have been closed since.
        if (!stream_argument(call_)) return;
        // The thread may have been too busy to see the event.
        if (!lacks_input(descriptor, Input::unknown)) return read_without_loss(function_, call_, result);
        socket_of(stream_)->timeout_event = true;
    }

    void give_up_buffer() {
        if (!stream_->readbuf || stream_->is_persistent) return;
        if (stream_->readbuflen == PHP_SOCK_CHUNK_SIZE) std::swap(stream_->readbuf, spare_buffer);
        if (stream_->readbuf) efree(std::exchange(stream_->readbuf, nullptr));
        stream_->readbuflen = stream_->readpos = stream_->writepos = 0;
    }

    void take_buffer() {
        if (!spare_buffer || stream_->readbuf || stream_->is_persistent) return;
        stream_->readbuf = std::exchange(spare_buffer, nullptr);
        stream_->readbuflen = PHP_SOCK_CHUNK_SIZE;
    }

    Reader reader_;
    php_stream* stream_;
    zif_handler function_;
    zend_execute_data* call_;
    weft_stream_use* use_ = nullptr;
};

// The socket, if the call would begin by waiting for it.
php_netstream_data_t* idle_socket(php_stream* stream, zend_execute_data* call, zend_long least_length) {
    if (stream->writepos != stream->readpos || stream->eof) return nullptr;
    php_netstream_data_t* socket = socket_of(stream);
    if (!socket || !socket->is_blocked || !timerisset(&socket->timeout)) return nullptr;
    if (!may_suspend() || !can_drop_stack(*active_scheduler, call) || !has_plain_length(call, least_length))
        return nullptr;
    const StreamState& state = state_of(stream);
    if (state.reading.held() || state.closer) return nullptr;
    if (!lacks_input(socket->socket, active_reactor ? active_reactor->input(socket->socket) : Input::unknown))
        return nullptr;
    // OpenSSL may hold input, which this moves into the stream's buffer.
    int descriptor = -1;
    stream->ops->cast(stream, PHP_STREAM_AS_FD_FOR_SELECT, reinterpret_cast<void**>(&descriptor));
    return stream->writepos == stream->readpos ? socket : nullptr;
}

template <Reader reader>
void stand_in_for(std::string_view name) {
    static zif_handler original = nullptr;
    original = take_over(name, [](zend_execute_data* call, zval* return_value) {
        php_stream* stream = active_scheduler ? stream_argument(call) : nullptr;
        if (!stream) return original(call, return_value);
        // fgets() counts the terminator, and 0 is stream_get_line()'s default.
        constexpr zend_long least_length = reader == Reader::line ? 2 : reader != Reader::record;
        if (const auto* socket = reader == Reader::contents ? nullptr : idle_socket(stream, call, least_length)) {
            if (!reactor()) return;
            auto* wait = new InputWait(stream, reader, original, call);
            if (wait->listen(socket->socket)) {
                return wait_and_return(wait, call, return_value, {.deadline = deadline_of(&socket->timeout)});
            }
            delete wait;
        }
        read_without_loss(original, call, return_value);
    });
}

void start_module(int /*module_number*/) {
    stand_in_for<Reader::bytes>("fread");
    stand_in_for<Reader::line>("fgets");
    stand_in_for<Reader::character>("fgetc");
    stand_in_for<Reader::record>("stream_get_line");
    stand_in_for<Reader::contents>("stream_get_contents");
}

void after_request() {
    if (spare_buffer) efree(std::exchange(spare_buffer, nullptr));
}

const Component component(Layer::io, {.start_module = start_module, .after_request = after_request});

}  // namespace
}  // namespace weft
