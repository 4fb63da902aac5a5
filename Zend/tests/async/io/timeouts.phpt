--TEST--
Time-outs end waits, and the stream goes on working
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    echo $kind, ' ', await(spawn(function () use ($sink, $source) {
        stream_set_timeout($source, 0, 5_000);
        $seen = [fread($source, 9), stream_get_meta_data($source)['timed_out'], feof($source)];
        stream_set_timeout($source, 60);
        fwrite($sink, 'late');
        return json_encode([...$seen, fread($source, 9)]);
    })), "\n";
}

await(spawn(function () {
    [$near, $far] = unix_pair();
    stream_set_timeout($near, 0, 5_000);
    var_dump(@fwrite($near, str_repeat('x', 9_000_000)) < 9_000_000, stream_get_meta_data($near)['timed_out']);

    $mute = stream_socket_server('tcp://127.0.0.1:0');
    var_dump(stream_socket_accept($mute, 0.005));
    var_dump(@stream_socket_client('tls://' . stream_socket_get_name($mute, false), timeout: 0.02));

    socket_create_pair(AF_UNIX, SOCK_STREAM, 0, $sockets);
    socket_set_option($sockets[0], SOL_SOCKET, SO_RCVTIMEO, ['sec' => 0, 'usec' => 5_000]);
    var_dump(socket_read($sockets[0], 9), socket_last_error($sockets[0]) === SOCKET_EAGAIN);
}));
?>
--EXPECTF--
unix [false,true,false,"late"]
tcp [false,true,false,"late"]
tls [false,true,false,"late"]
pipe [false,true,false,"late"]
bool(true)
bool(true)

Warning: stream_socket_accept(): Accept failed: Connection timed out in %s
bool(false)
bool(false)
bool(false)
bool(true)
