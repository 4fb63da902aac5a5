--TEST--
Mail wakes a thread that waits for I/O, and cancelling a thread reaches its I/O waits
--FILE--
<?php
use function Async\{await, spawn_thread};

require __DIR__ . '/io.inc';

[$near, $far] = unix_pair();
$bystander = parked(fn() => fgets($near));
$listener = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($listener, false);

$waits = [
    static fn($stream) => fread($stream, 9),
    static fn($stream) => stream_socket_enable_crypto($stream, true, STREAM_CRYPTO_METHOD_TLS_CLIENT),
    static fn($stream) => socket_read(socket_import_stream($stream), 9),
];
foreach ($waits as $wait) {
    $thread = spawn_thread(static function () use ($address, $wait) {
        $stream = stream_socket_client("tcp://$address");
        try {
            fwrite($stream, "waiting\n");
            $wait($stream);
        } finally {
            echo 'unwound, ';
        }
    });
    fgets($peer = stream_socket_accept($listener));
    $thread->cancel();
    echo outcome($thread), "\n";
    stream_get_contents($peer);
}
fclose($far);
echo outcome($bystander), "\n";
?>
--EXPECTF--
%r(unwound, cancelled\n|cancelled\nunwound, ){3}%rfalse
