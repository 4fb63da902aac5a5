--TEST--
Coroutines that a task leaves behind are cancelled, and the bootloader's are not
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, delay, spawn, suspend};

foreach ([false, true] as $coroutine) {
    $events = new ThreadChannel(4);
    $ping = new ThreadChannel(1);
    $pool = new ThreadPool(1, coroutine: $coroutine, bootloader: function () use ($events, $ping) {
        spawn(fn() => $events->send($ping->recv()));
    });
    await($pool->submit(function () use ($events) {
        spawn(function () use ($events) {
            try {
                delay(600000);
            } finally {
                $events->send('leftover cancelled');
            }
        });
        suspend();
    }));
    echo $events->recv(), "\n";
    $ping->send('background alive');
    echo $events->recv(), "\n";

    try {
        await($pool->submit(function () {
            spawn(fn() => throw new LogicException('a child failed'));
            delay(600000);
        }));
    } catch (LogicException $e) {
        echo $e->getMessage(), "\n";
    }
    $pool->close();
}
?>
--EXPECT--
leftover cancelled
background alive
a child failed
leftover cancelled
background alive
a child failed
