--TEST--
ext/sockets suspends, keeps its blocking semantics, and selects above descriptor 1024
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

posix_setrlimit(POSIX_RLIMIT_NOFILE, 2048, 2048);
for ($held = []; count($held) < 1100;) $held[] = fopen(__FILE__, 'r');

$listener = socket_create(AF_INET, SOCK_STREAM, 0);
socket_bind($listener, '127.0.0.1');
socket_listen($listener);
socket_getsockname($listener, $host, $port);
$acceptor = parked(fn() => socket_accept($listener));
socket_connect($client = socket_create(AF_INET, SOCK_STREAM, 0), 'localhost', $port);
$server = await($acceptor);

$selector = parked(function () use ($client, $server) {
    $read = ['client' => $client, 'server' => $server];
    return [socket_select($read, $none, $none, null), array_keys($read)];
});
$line = parked(fn() => socket_read($server, 99, PHP_NORMAL_READ));
socket_write($client, "line\nx");
echo outcome($selector), ' ', outcome($line), ' ', socket_read($server, 1), "\n";

$writers = array_map(fn($letter) => spawn(fn() => socket_write($client, str_repeat($letter, 9_000_000))), ['a', 'b']);
foreach ($writers as $writer) {
    echo socket_recv($server, $bytes, 9_000_000, MSG_WAITALL), ' ', count_chars($bytes, 3), ' ', await($writer), "\n";
}

socket_set_nonblock($server);
echo outcome(spawn(fn() => socket_read($server, 9))), "\n";
?>
--EXPECT--
[1,["server"]] "line\n" x
9000000 a 9000000
9000000 b 9000000
false
