// Plain files, pipes and terminals.

#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include "Zend/async/component.h"
#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/reactor/offload.h"

using namespace weft;

namespace {

// Below this, copying into the page cache is quicker than waking a helper.
constexpr size_t large_transfer = size_t{1} << 20;
constexpr off_t smallest_page = 4096;

// The last file system that could not say whether a read would block. tmpfs is one, where none does.
constinit thread_local dev_t silent_device = 0;

bool is_seekable(const php_stream* stream) { return !(stream->flags & PHP_STREAM_FLAG_NO_SEEK); }

// `include` has marked the file as included and set the compiler's state aside.
bool may_suspend_for_file() {
    if (!may_suspend()) return false;
    const zend_execute_data* frame = EG(current_execute_data);
    return !frame || !frame->func || !ZEND_USER_CODE(frame->func->type) ||
           frame->opline->opcode != ZEND_INCLUDE_OR_EVAL;
}

ssize_t read_regular(php_stream* stream, int file, const zend_stat_t* status, char* buffer, size_t size) {
    StreamState& state = state_of(stream);
    if (state.at_end && state.reading.held()) return 0;
    // What lies past the size that it had is its end, or has only just been written.
    const off_t left = status ? status->st_size - stream->position - (stream->writepos - stream->readpos) : 0;
    if (left <= 0 || status->st_dev == silent_device || !may_suspend_for_file()) return read(file, buffer, size);

    const iovec whole{buffer, size};
    const ssize_t result = preadv2(file, &whole, 1, -1, RWF_NOWAIT);
    if (result < 0 && errno != EAGAIN) {
        if (errno == EOPNOTSUPP) silent_device = status->st_dev;
        return read(file, buffer, size);
    }
    const ssize_t cached = std::max<ssize_t>(result, 0);
    // A read that stops inside a page has met the end, not the edge of the cache.
    state.at_end = cached == left && !stream->has_buffered_data && static_cast<size_t>(cached) < size &&
                   status->st_size % smallest_page != 0;
    if (cached >= std::min<off_t>(left, static_cast<off_t>(size))) return cached;
    // A stream's position can be off by what the running call has read so far, so this may be the end after all.
    if (result >= 0 && lseek(file, 0, SEEK_CUR) >= status->st_size) return cached;
    const ssize_t rest = offload_file_call([=] { return read(file, buffer + cached, size - cached); });
    return rest < 0 && cached == 0 ? -1 : cached + std::max<ssize_t>(rest, 0);
}

// Returns 0 once the next call can go ahead, or fails. The descriptor's flags may be shared with other
// processes, so they are left alone.
int await_pipe(php_stream* stream, int pipe, short events) {
    if (may_suspend() && overdue_for_a_wait() && !pause_for(0)) return fail_with(ECANCELED);
    StreamState& state = state_of(stream);
    const bool timed = events == POLLIN && state.timeout != never;
    if (timed) state.timed_out = false;
    const Nanoseconds deadline = timed ? deadline_after(1, state.timeout) : never;
    for (Waited waited = Waited::ready; php_pollfd_for_ms(pipe, events, 0) == 0;) {
        if (fcntl(pipe, F_GETFL) & O_NONBLOCK) return fail_with(EAGAIN);
        if (waited == Waited::timed_out) {
            state.timed_out = true;
            return fail_with(ECANCELED);
        }
        calls_without_wait = 0;
        waited = wait_for_descriptor(pipe, events, deadline);
        if (waited == Waited::interrupted || waited == Waited::closed) return fail_with(ECANCELED);
    }
    return 0;
}

ssize_t write_pipe(php_stream* stream, int pipe, const char* buffer, size_t size) {
    if (await_pipe(stream, pipe, POLLOUT) != 0) return -1;
    // That much is sure to fit.
    if (size <= PIPE_BUF) return write(pipe, buffer, size);
    const iovec whole{const_cast<char*>(buffer), size};
    const ssize_t written = pwritev2(pipe, &whole, 1, -1, RWF_NOWAIT);
    return written >= 0 ? written : write(pipe, buffer, PIPE_BUF);
}

bool is_fifo(const char* path) {
    struct stat status {};
    return stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
}

int (*stock_set_option)(php_stream*, int, int, void*) = nullptr;

// Gives pipes the time-out that sockets have. It is noted even before there is a scheduler, but counts only then.
int set_option(php_stream* stream, int option, int value, void* argument) {
    if (option == PHP_STREAM_OPTION_READ_TIMEOUT && !is_seekable(stream)) {
        const Nanoseconds deadline = deadline_of(static_cast<timeval*>(argument));
        StreamState& state = state_of(stream);
        state.timeout = deadline == never ? never : deadline - now();
        state.timed_out = false;
        if (active_scheduler) return PHP_STREAM_OPTION_RETURN_OK;
    }
    const int result = stock_set_option(stream, option, value, argument);
    const StreamState* state = option == PHP_STREAM_OPTION_META_DATA_API ? find_state(stream) : nullptr;
    if (state && state->timed_out) add_assoc_bool(static_cast<zval*>(argument), "timed_out", true);
    return result;
}

void start_module(int /*module_number*/) {
    stock_set_option = std::exchange(php_stream_stdio_ops.set_option, set_option);
}

const Component component(Layer::io, {.start_module = start_module});

}  // namespace

int weft_file_open(const char* path, int flags, mode_t mode) {
    if (active_scheduler) flags |= O_CLOEXEC;
    if ((flags & O_NONBLOCK) || !may_suspend_for_file()) return open(path, flags, mode);
    // Otherwise a crowd that reads from a slow disk would hold a descriptor and a buffer each.
    if ((flags & O_ACCMODE) == O_RDONLY && !await_room_for_file_call()) return fail_with(ECANCELED);
    // Opening a named pipe waits for its other end. A reader does that in its first read instead.
    for (Backoff backoff;;) {
        const int file = open(path, flags | O_NONBLOCK, mode);
        if (file >= 0) {
            int off = 0;
            ioctl(file, FIONBIO, &off);
            return file;
        }
        const int error = errno;
        if (error != EAGAIN && !(error == ENXIO && is_fifo(path))) return fail_with(error);
        if (!backoff.pause()) return fail_with(ECANCELED);
    }
}

ssize_t weft_file_read(php_stream* stream, int file, const zend_stat_t* status, char* buffer, size_t size) {
    if (!active_scheduler) return read(file, buffer, size);
    if (is_seekable(stream)) return read_regular(stream, file, status, buffer, size);
    // The wrong end of a pipe fails at once, and would never be ready.
    const bool readable = stream->mode[0] == 'r' || strchr(stream->mode, '+');
    return !readable || await_pipe(stream, file, POLLIN) == 0 ? read(file, buffer, size) : -1;
}

ssize_t weft_file_write(php_stream* stream, int file, const char* buffer, size_t size) {
    if (!may_suspend()) return write(file, buffer, size);
    if (!is_seekable(stream)) {
        const bool writable = stream->mode[0] != 'r' || strchr(stream->mode, '+');
        return writable ? write_pipe(stream, file, buffer, size) : write(file, buffer, size);
    }
    if (size < large_transfer) return write(file, buffer, size);
    return offload_file_call([=] { return write(file, buffer, size); });
}

int weft_file_sync(int file, bool data_only) {
    const auto sync = [=] { return data_only ? fdatasync(file) : fsync(file); };
    return may_suspend() ? static_cast<int>(offload_file_call(sync)) : sync();
}

int weft_file_lock(int file, int operation) {
    if ((operation & LOCK_NB) || !may_suspend()) return flock(file, operation);
    for (Backoff backoff; flock(file, operation | LOCK_NB) != 0;) {
        if (errno != EWOULDBLOCK) return -1;
        if (!backoff.pause()) return fail_with(ECANCELED);
    }
    return 0;
}

ssize_t weft_file_copy(int from, int to, size_t size) {
    const auto copy = [=] { return copy_file_range(from, nullptr, to, nullptr, size, 0); };
    struct stat status {};
    const bool large =
        may_suspend() && fstat(from, &status) == 0 && std::min<size_t>(status.st_size, size) >= large_transfer;
    return large ? offload_file_call(copy) : copy();
}
