--TEST--
A peer that half-closes, closes after its last bytes, or resets gives what it gives without coroutines
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

$endings = [
    'half-close' => fn($peer) => [fwrite($peer, 'last'), stream_socket_shutdown($peer, STREAM_SHUT_WR)],
    'close' => fn($peer) => [fwrite($peer, 'last'), fclose($peer)],
    'reset' => function ($peer) {
        socket_set_option(socket_import_stream($peer), SOL_SOCKET, SO_LINGER, ['l_onoff' => 1, 'l_linger' => 0]);
        fclose($peer);
    },
];
$observe = fn($stream) => json_encode([@fread($stream, 99), @fread($stream, 99), feof($stream)]);

foreach ($endings as $name => $end) {
    [$near, $far] = tcp_pair();
    $end($far);
    $stock[$name] = $observe($near);
}
foreach ($endings as $name => $end) {
    [$near, $far] = tcp_pair();
    $reader = parked(fn() => $observe($near));
    $end($far);
    echo $name, ' ', await($reader) === $stock[$name] ? $stock[$name] : 'differs', "\n";
}
?>
--EXPECT--
half-close ["last","",true]
close ["last","",true]
reset [false,"",true]
