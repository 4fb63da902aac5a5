--TEST--
Cancelling a task's future stops a loop or a wait, runs finally, and frees the worker
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, spawn};

foreach ([false, true] as $coroutine) {
    $pool = new ThreadPool(1, coroutine: $coroutine, concurrency: 1);
    $events = new ThreadChannel(4);
    foreach ([function () { while (true) {} }, fn() => sleep(600), fn() => await(spawn(function () { while (true) {} }))] as $body) {
        $running = $pool->submit(function () use ($body, $events) {
            try {
                $events->send('started');
                $body();
            } catch (Exception) {
                $events->send('wrongly caught');
            } finally {
                $events->send('finally');
            }
        });
        $queued = $pool->submit(fn() => $events->send('a cancelled task ran'));
        $events->recv();
        $queued->cancel();
        $running->cancel();
        echo json_encode([$events->recv(), $running->isCancelled(), await($pool->submit(fn() => 'next')), count($events)]), "\n";
    }
}
?>
--EXPECT--
["finally",true,"next",0]
["finally",true,"next",0]
["finally",true,"next",0]
["finally",true,"next",0]
["finally",true,"next",0]
["finally",true,"next",0]
