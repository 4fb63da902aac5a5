--TEST--
The queue holds four tasks per worker, submit() suspends when it is full, and the counters agree
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, await_all_or_fail, spawn, suspend};

$pool = new ThreadPool(2);
$counts = fn() => json_encode([$pool->getWorkerCount(), $pool->getPendingCount(), $pool->getRunningCount(), $pool->getCompletedCount()]) . "\n";
$gate = new ThreadChannel(16);
$futures = [];
echo $counts();

$producer = spawn(function () use ($pool, $gate, &$futures) {
    for ($i = 0; $i < 12; $i++) $futures[] = $pool->submit(fn() => $gate->recv());
});
suspend();
echo count($futures), ' accepted ', $counts();

for ($i = 1; $i <= 12; $i++) $gate->send($i);
await($producer);
echo array_sum(await_all_or_fail($futures)), ' ', $counts();
$pool->close();
echo $counts();
?>
--EXPECT--
[2,0,0,0]
10 accepted [2,8,2,0]
78 [2,0,0,12]
[0,0,0,12]
