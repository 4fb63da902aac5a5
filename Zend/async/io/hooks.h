#pragma once

/* What upstream's sources call to wait for I/O. Without a scheduler, each does what the call that it replaces did.
 * One that gives up for a cancellation returns -1 with errno ECANCELED, and the exception is pending. */

#include <sys/socket.h>
#include <sys/time.h>

#include "main/php.h"

BEGIN_EXTERN_C()

/* Whether the request has a scheduler. */
ZEND_API bool weft_scheduled(void);
/* Whether a call that blocks would hold up other coroutines, and this one can be suspended instead. */
ZEND_API bool weft_may_suspend(void);

/* Streams. While a coroutine uses one it is not freed, and it has one reader and one writer at a time. */
enum weft_purpose { WEFT_HOLDING, WEFT_READING, WEFT_WRITING };
struct weft_stream_use;
bool weft_stream_enter(struct weft_stream_use** use, php_stream* stream, enum weft_purpose purpose);
void weft_stream_leave(struct weft_stream_use* use);

static inline void weft_end_of_use(struct weft_stream_use** use) {
    if (UNEXPECTED(*use)) weft_stream_leave(*use);
}

/* Uses the stream until the end of the block. Returns `refusal` if it is being closed or the wait for it fails. */
#define WEFT_USE_STREAM(stream, purpose, refusal)                                          \
    __attribute__((cleanup(weft_end_of_use))) struct weft_stream_use* use_##stream = NULL; \
    if (!weft_stream_enter(&use_##stream, stream, purpose)) return refusal

bool weft_stream_has_other_reader(php_stream* stream);
/* Returns true if coroutines were using the stream, and freeing it has been seen to. */
bool weft_stream_close_in_use(php_stream* stream, int options, int* result);
void weft_stream_freed(php_stream* stream);

/* Socket streams. A read that times out or gives up sets errno to ECANCELED. */
ssize_t weft_socket_read(php_stream* stream, char* buffer, size_t size);
ssize_t weft_socket_recvfrom(void* socket, char* buffer, size_t size, int flags, struct sockaddr* from,
                             socklen_t* from_size);
/* These two return as php_pollfd_for(). */
ZEND_API int weft_socket_wait(int socket, int events, struct timeval* timeout);
int weft_socket_accept(int listener, int* client, struct sockaddr* from, socklen_t* from_size, struct timeval* timeout);

/* TLS streams. `io` is upstream's function for reading and writing. */
typedef ssize_t (*weft_tls_io)(int read, php_stream* stream, char* buffer, size_t size);
ZEND_API ssize_t weft_tls_write(php_stream* stream, const char* buffer, size_t size, weft_tls_io io);

/* Plain files and pipes. `status` is null if the file has not been looked at. */
int weft_file_open(const char* path, int flags, mode_t mode);
ssize_t weft_file_read(php_stream* stream, int file, const zend_stat_t* status, char* buffer, size_t size);
ssize_t weft_file_write(php_stream* stream, int file, const char* buffer, size_t size);
int weft_file_sync(int file, bool data_only);
int weft_file_lock(int file, int operation);
ssize_t weft_file_copy(int from, int to, size_t size);

/* As the system calls, on blocking sockets too. */
ZEND_API ssize_t weft_recvfrom(int socket, void* buffer, size_t size, int flags, struct sockaddr* from,
                               socklen_t* from_size);
ZEND_API ssize_t weft_sendto(int socket, const void* buffer, size_t size, int flags, const struct sockaddr* to,
                             socklen_t to_size);
ZEND_API ssize_t weft_recvmsg(int socket, struct msghdr* message, int flags);
ZEND_API ssize_t weft_sendmsg(int socket, const struct msghdr* message, int flags);
ZEND_API int weft_accept(int listener, struct sockaddr* from, socklen_t* from_size);
ZEND_API int weft_connect(int socket, const struct sockaddr* to, socklen_t to_size);

/* An fd_set that grows. */
typedef struct {
    zend_ulong* words;
    size_t word_count;
    fd_set first;
} weft_fd_set;
ZEND_API void weft_fd_set_add(weft_fd_set* set, int descriptor);
ZEND_API bool weft_fd_set_has(const weft_fd_set* set, int descriptor);
ZEND_API void weft_fd_set_free(weft_fd_set* set);
ZEND_API int weft_select(int count, weft_fd_set* read, weft_fd_set* write, weft_fd_set* except,
                         struct timeval* timeout);

END_EXTERN_C()
