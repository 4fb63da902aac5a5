--TEST--
Cancelling a thread cancels the threads and tasks that it started
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await_all, spawn_thread};

$events = new ThreadChannel(4);
$busy = function () use ($events) {
    try {
        $events->send('started');
        while (true) {}
    } finally {
        $events->send('stopped');
    }
};
$pool = new ThreadPool(1);
$parent = spawn_thread(fn() => await_all([spawn_thread($busy), $pool->submit($busy)]));
echo $events->recv(), ' ', $events->recv(), "\n";
$parent->cancel();
echo $events->recv(), ' ', $events->recv(), "\n";
?>
--EXPECT--
started started
stopped stopped
