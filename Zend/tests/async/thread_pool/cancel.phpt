--TEST--
cancel() rejects queued tasks at once and lets the others finish, even on workers still booting
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool, ThreadPoolException};
use function Async\{await, spawn, suspend};

$boot = new ThreadChannel(2);
$pool = new ThreadPool(2, 3, fn() => $boot->recv());
$futures = array_map(fn($n) => $pool->submit(fn() => $n), range(0, 4));
$blocked = spawn(fn() => $pool->submit(fn() => 5));
suspend();
$pool->cancel();

foreach ([$futures[2], $futures[3], $blocked] as $rejected) {
    try {
        await($rejected);
    } catch (ThreadPoolException $e) {
        echo $e->getMessage(), "\n";
    }
}
$boot->send(true);
$boot->send(true);
echo json_encode([await($futures[0]), await($futures[1]), $pool->getPendingCount(), $pool->getCompletedCount()]), "\n";
?>
--EXPECT--
The pool was cancelled before the task started
The pool was cancelled before the task started
ThreadPool is closed
[0,1,0,2]
