--TEST--
Several threads use one pool, which outlives its maker and stops when nobody holds it
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, await_all_or_fail, spawn_thread};

$stopped = new ThreadChannel(2);
$pool = await(spawn_thread(fn() => new ThreadPool(2, 2, fn() => register_shutdown_function(fn() => $stopped->send('stopped')))));
$producers = array_map(fn($base) => spawn_thread(
    fn() => array_sum(await_all_or_fail(array_map(fn($n) => $pool->submit(fn() => $base + $n), range(1, 200))))
        + array_sum($pool->map(range(1, 200), fn($n) => -$n)),
), [1, 2, 3]);
echo json_encode([await_all_or_fail($producers), $pool->getCompletedCount()]), "\n";
unset($pool);
echo $stopped->recv(), ' ', $stopped->recv(), "\n";
?>
--EXPECT--
[[200,400,600],1200]
stopped stopped
