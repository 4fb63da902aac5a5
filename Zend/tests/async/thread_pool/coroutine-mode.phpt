--TEST--
With coroutine: true a worker overlaps tasks, up to its concurrency
--FILE--
<?php
use Async\{AsyncCancellation, ThreadChannel, ThreadPool};
use function Async\{await, await_all_or_fail, delay};

foreach ([3, 0] as $concurrency) {
    $pool = new ThreadPool(1, 8, coroutine: true, concurrency: $concurrency);
    $entered = new ThreadChannel(8);
    $gate = new ThreadChannel(8);
    $task = function () use ($entered, $gate) {
        $GLOBALS['most'] = max($GLOBALS['most'] ?? 0, $GLOBALS['now'] = ($GLOBALS['now'] ?? 0) + 1);
        $entered->send(true);
        $gate->recv();
        $GLOBALS['now']--;
        return $GLOBALS['most'];
    };
    $futures = array_map(fn() => $pool->submit($task), range(1, 7));
    for ($i = 0; $i < ($concurrency ?: 7); $i++) $entered->recv();
    echo "running {$pool->getRunningCount()}, pending {$pool->getPendingCount()}, ";
    array_map($gate->send(...), range(1, 7));
    echo 'most at once ', max(await_all_or_fail($futures)), "\n";
}

$future = $pool->submit(function () use ($gate) { $gate->send(true); delay(600000); });
$gate->recv();
$pool->cancel();
try {
    await($future);
} catch (AsyncCancellation) {
    echo "cancel() stopped a running task\n";
}
?>
--EXPECT--
running 3, pending 4, most at once 3
running 7, pending 0, most at once 7
cancel() stopped a running task
