--TEST--
close() suspends until accepted work is done, and refuses new work at once
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool, ThreadPoolException};
use function Async\{await, spawn};

$pool = new ThreadPool(1);
$gate = new ThreadChannel(4);
$futures = array_map(fn() => $pool->submit(fn() => $gate->recv()), range(1, 3));
spawn(function () use ($pool, $gate) {
    var_dump($pool->isClosed());
    foreach ([fn() => $pool->submit(fn() => 1), fn() => $pool->map([1], fn() => 1), fn() => $pool->stream([], fn() => 1), $pool->reload(...)] as $use) {
        try {
            $use();
        } catch (ThreadPoolException $e) {
            echo $e->getMessage(), "\n";
        }
    }
    array_map($gate->send(...), [1, 2, 3]);
});
$pool->close();
echo json_encode([array_map(fn($future) => $future->isCompleted(), $futures), $pool->getWorkerCount()]), "\n";
$pool->close();

$pool = new ThreadPool(1);
echo await($pool->submit(fn() => $pool->close() ?? "a task can close its own pool\n"));
?>
--EXPECT--
bool(true)
Cannot submit task: thread pool is closed
ThreadPool is closed
ThreadPool is closed
ThreadPool is closed
[[true,true,true],0]
a task can close its own pool
