--TEST--
A bootloader's endless coroutine does not keep the script from ending
--FILE--
<?php
use Async\ThreadPool;
use function Async\{delay, spawn};

$pool = new ThreadPool(2, bootloader: function () {
    spawn(function () { while (true) delay(5); });
});
$pool->submit(function () { delay(30); echo "accepted work finished\n"; });
?>
--EXPECT--
accepted work finished
