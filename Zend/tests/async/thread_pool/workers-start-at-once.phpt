--TEST--
All workers start with the pool, boot once, and keep their globals between tasks
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\await;

$booted = new ThreadChannel(8);
$pool = new ThreadPool(3, bootloader: fn() => $booted->send(readlink('/proc/thread-self')));
echo count(array_unique([$booted->recv(), $booted->recv(), $booted->recv()])), " workers booted\n";
$pool->map(range(1, 50), fn($n) => $n);
$pool->close();
var_dump($booted->isEmpty());

$pool = new ThreadPool(1);
$captured = new ArrayObject;
$task = function () use ($captured) {
    static $calls = 0;
    $captured[] = 1;
    return json_encode([++$calls, count($captured), $GLOBALS['runs'] = ($GLOBALS['runs'] ?? 0) + 1]) . "\n";
};
echo await($pool->submit($task)), await($pool->submit($task));
?>
--EXPECT--
3 workers booted
bool(true)
[1,1,1]
[1,1,2]
