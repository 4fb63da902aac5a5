// What mysqli and PDO MySQL share. mysqlnd waits in socket streams, which suspend by themselves.

#include "Zend/async/clients/mysqlnd.h"

#include "Zend/async/clients/guard.h"

extern "C" {
#include "ext/mysqlnd/mysqlnd_ext_plugin.h"
#include "main/php_network.h"
}

namespace weft {
namespace {

// Flags of a connection's stream, above those that PHP defines.
// Found set, this one means that a fatal error has abandoned the coroutine that was reading or writing.
constexpr uint32_t in_transfer = 1U << 29;
constexpr uint32_t cut_off = 1U << 28;

MYSQLND_CLASS_METHODS_TYPE(mysqlnd_vio) original;

int socket_of(const php_stream* stream) {
    if (!stream || php_stream_is(stream, PHP_STREAM_IS_STDIO)) return -1;
    return static_cast<php_netstream_data_t*>(stream->abstract)->socket;
}

// After a transfer that broke off, the rest of the reply must never be taken for the next command's.
template <class Transfer>
bool transfer_or_cut_off(MYSQLND_VIO& vio, Transfer transfer) {
    php_stream* stream = vio.data->stream;
    if (!stream) return transfer();
    if (!(stream->flags & (in_transfer | cut_off))) {
        stream->flags |= in_transfer;
        const bool whole = transfer();
        stream->flags &= ~in_transfer;
        if (whole || !active_scheduler) return whole;
    }
    stream->flags |= cut_off;
    shutdown(socket_of(stream), SHUT_RDWR);
    return false;
}

enum_func_status read_or_cut_off(MYSQLND_VIO* vio, zend_uchar* buffer, size_t count, MYSQLND_STATS* statistics,
                                 MYSQLND_ERROR_INFO* error) {
    const auto read = [&] { return original.network_read(vio, buffer, count, statistics, error) == PASS; };
    return transfer_or_cut_off(*vio, read) ? PASS : FAIL;
}

ssize_t write_or_cut_off(MYSQLND_VIO* vio, const zend_uchar* buffer, size_t count, MYSQLND_STATS* statistics,
                         MYSQLND_ERROR_INFO* error) {
    ssize_t written = -1;
    transfer_or_cut_off(*vio, [&] {
        written = original.network_write(vio, buffer, count, statistics, error);
        return std::cmp_equal(written, count);
    });
    return active_scheduler && std::cmp_not_equal(written, count) ? -1 : written;
}

// A coroutine that waits in the stream still needs it. The connection's end closes it again.
void close_unless_in_use(MYSQLND_VIO* vio, MYSQLND_STATS* statistics, MYSQLND_ERROR_INFO* error) {
    const php_stream* stream = vio ? vio->data->stream : nullptr;
    if (stream && (stream->flags & in_transfer) && active_scheduler && !CG(unclean_shutdown)) return;
    original.close_stream(vio, statistics, error);
}

}  // namespace

Wire inspect_mysql(MYSQLND_CONN_DATA* connection) {
    if (!connection) return {};
    const php_stream* stream = connection->vio->data->stream;
    const mysqlnd_connection_state state = connection->state.state;
    const bool broken = !stream || (stream->flags & cut_off) || state == CONN_QUIT_SENT;
    return {
        .key = connection,
        .socket = socket_of(stream),
        .mid_reply = !broken && state > CONN_READY,
        .in_transaction = (connection->upsert_status->server_status & SERVER_STATUS_IN_TRANS) != 0,
        .broken = broken,
    };
}

void guard_mysqlnd() {
    auto& methods = *mysqlnd_vio_get_methods();
    original = methods;
    methods.network_read = read_or_cut_off;
    methods.network_write = write_or_cut_off;
    methods.close_stream = close_unless_in_use;
}

}  // namespace weft
