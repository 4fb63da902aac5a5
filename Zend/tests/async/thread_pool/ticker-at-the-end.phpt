--TEST--
A bootloader's endless coroutine does not keep the script from ending, whenever it starts and however it waits
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{delay, spawn, suspend};

$pool = new ThreadPool(2, bootloader: function () {
    spawn(function () { while (true) delay(5); });
});
$yielding = new ThreadPool(1, bootloader: function () {
    spawn(function () { while (true) suspend(); });
});
$go = new ThreadChannel(1);
$late = new ThreadPool(1, bootloader: function () use ($go) {
    spawn(function () use ($go) { for ($go->recv(); true;) delay(5); });
});
$pool->submit(function () use ($go) { delay(200); $go->send(true); echo "accepted work finished\n"; });
?>
--EXPECT--
accepted work finished
