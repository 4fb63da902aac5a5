--TEST--
Spawning only queues, and turns are taken first in, first out
--FILE--
<?php
use function Async\{delay, spawn, suspend};

foreach (['a', 'b'] as $name) {
    spawn(function () use ($name) { echo "$name"; suspend(); echo "$name"; delay(0); echo "$name"; });
}
spawn(fn() => print '!')->asHiPriority();
echo 'main ';
?>
--EXPECT--
main !ababab
