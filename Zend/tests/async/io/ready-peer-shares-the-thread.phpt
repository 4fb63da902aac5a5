--TEST--
A coroutine whose peer is always ready lets others run, and can be cancelled
--FILE--
<?php
use function Async\{spawn, suspend};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    $loop = spawn(function () use ($sink, $source) {
        while (true) fread($source, fwrite($sink, 'x'));
    });
    suspend();
    $loop->cancel();
    echo $kind, ' ', outcome($loop), "\n";
}
?>
--EXPECT--
unix cancelled
tcp cancelled
tls cancelled
pipe cancelled
