--TEST--
Each kind of I/O wait ends at a cancellation, in silence
--FILE--
<?php
use function Async\{suspend};

require __DIR__ . '/io.inc';

[$near, $far] = tcp_pair();
[$secure, $secureFar] = tls_pair();
[$sink, $source] = pipe_pair();
$mute = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($mute, false);
$idle = stream_socket_server('tcp://127.0.0.1:0');
$datagrams = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
socket_create_pair(AF_UNIX, SOCK_STREAM, 0, $sockets);
$folder = scratch_directory();
flock($locked = fopen("$folder/lock", 'w'), LOCK_EX);
posix_mkfifo("$folder/fifo", 0600);
$flood = str_repeat('x', 20_000_000);
$follower = 'cat ' . escapeshellarg("$folder/fifo");
$child = proc_open(['cat'], [['pipe', 'r']], $pipes);
$none = null;

$waits = [
    'write' => fn() => fwrite($near, $flood),
    'TLS write' => fn() => fwrite($secure, $flood),
    'pipe write' => fn() => fwrite($sink, $flood),
    'accept' => fn() => stream_socket_accept($idle),
    'handshake' => fn() => stream_socket_client("tls://$address"),
    'http' => fn() => file_get_contents("http://$address/"),
    'recvfrom' => fn() => stream_socket_recvfrom($datagrams, 9),
    'select' => function () use ($near, $none) { $read = [$near]; return stream_select($read, $none, $none, null); },
    'socket_read' => fn() => socket_read($sockets[0], 9),
    'socket_write' => fn() => socket_write($sockets[0], $flood),
    'flock' => fn() => flock(fopen("$folder/lock", 'r'), LOCK_EX),
    'fopen' => fn() => fopen("$folder/fifo", 'w'),
    'exec' => fn() => exec($follower),
    'waitpid' => fn() => pcntl_waitpid(proc_get_status($child)['pid'], $status),
    'watcher' => fn() => iterator_to_array(new Async\FileSystemWatcher($folder)),
];
foreach ($waits as $name => $wait) {
    $waiter = parked($wait);
    for ($round = 0; $round < 5; $round++) suspend();
    $waiter->cancel();
    echo $name, ' ', outcome($waiter), "\n";
}
fclose(fopen("$folder/fifo", 'w'));
?>
--EXPECT--
write cancelled
TLS write cancelled
pipe write cancelled
accept cancelled
handshake cancelled
http cancelled
recvfrom cancelled
select cancelled
socket_read cancelled
socket_write cancelled
flock cancelled
fopen cancelled
exec cancelled
waitpid cancelled
watcher cancelled
