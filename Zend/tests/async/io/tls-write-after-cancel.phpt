--TEST--
After a cancelled write to a TLS stream, the next write arrives whole
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

foreach ([1, 20_000, 1 << 20] as $size) {
    [$near, $far] = tls_pair();
    $writer = parked(fn() => fwrite($near, str_repeat('a', 32 << 20)));
    $writer->cancel();
    echo outcome($writer), ' ';

    // Cancelled in its turn, while the first one's last record is still unsent.
    $writer = spawn(fn() => fwrite($near, str_repeat('a', 32 << 20)));
    Async\suspend();
    $writer->cancel();
    echo outcome($writer), ' ';

    $reader = spawn(fn() => stream_get_contents($far));
    echo fwrite($near, str_repeat('b', $size)), ' ';
    stream_socket_shutdown($near, STREAM_SHUT_WR);
    echo strlen(ltrim(@await($reader), 'a')), "\n";
}
?>
--EXPECT--
cancelled cancelled 1 1
cancelled cancelled 20000 20000
cancelled cancelled 1048576 1048576
