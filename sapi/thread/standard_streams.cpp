#include "sapi/thread/standard_streams.h"

#include <cstring>

#include "Zend/async/php.h"

namespace weft {
namespace {

// Turns an unopened stream into the real one, in place.
bool open_now(php_stream* stream) {
    php_stream* real = php_stream_open_wrapper(stream->orig_path, stream->mode, 0, nullptr);
    if (!real) return false;
    std::swap(stream->ops, real->ops);
    std::swap(stream->abstract, real->abstract);
    stream->wrapper = real->wrapper;
    stream->flags |= real->flags;
    stream->position = real->position;
    php_stream_close(real);
    return true;
}

template <auto operation, class Result, class... Arguments>
Result open_and(php_stream* stream, Arguments... arguments) {
    if (!open_now(stream) || !(stream->ops->*operation)) return -1;
    return (stream->ops->*operation)(stream, arguments...);
}

int open_and_seek(php_stream* stream, zend_off_t offset, int whence, zend_off_t* position) {
    if (!open_now(stream) || (stream->flags & PHP_STREAM_FLAG_NO_SEEK)) return -1;
    return stream->ops->seek(stream, offset, whence, position);
}

const php_stream_ops unopened{
    .write = open_and<&php_stream_ops::write>,
    .read = open_and<&php_stream_ops::read>,
    .close = [](php_stream* /*stream*/, int /*close_handle*/) { return 0; },
    .flush = [](php_stream* /*stream*/) { return 0; },
    .label = "STDIO",
    .seek = open_and_seek,
    .cast = open_and<&php_stream_ops::cast>,
    .stat = open_and<&php_stream_ops::stat>,
    .set_option = open_and<&php_stream_ops::set_option>,
};

void define_stream(const char* name, const char* path, const char* mode) {
    php_stream* stream = php_stream_alloc(&unopened, nullptr, nullptr, mode);
    stream->orig_path = estrdup(path);
    zend_constant constant{};
    php_stream_to_zval(stream, &constant.value);
    constant.name = zend_string_init(name, std::strlen(name), false);
    zend_register_constant(&constant);
}

}  // namespace

void define_standard_streams() {
    define_stream("STDIN", "php://stdin", "rb");
    define_stream("STDOUT", "php://stdout", "wb");
    define_stream("STDERR", "php://stderr", "wb");
}

}  // namespace weft
