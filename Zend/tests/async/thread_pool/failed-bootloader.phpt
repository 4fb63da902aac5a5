--TEST--
A failed bootloader is reported once, closes the pool, and reaches every caller
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\await;

$go = new ThreadChannel(2);
$pool = new ThreadPool(2, bootloader: fn() => throw new LogicException($go->recv()));
$futures = array_map(fn() => $pool->submit(fn() => 1), range(1, 4));
$go->send('no database');
$go->send('no database');
$pool->close();

foreach ([fn() => await($futures[0]), fn() => await($futures[3]), fn() => $pool->submit(fn() => 1), fn() => $pool->map([1], fn() => 1)] as $use) {
    try {
        $use();
    } catch (LogicException $e) {
        echo $e->getMessage(), "\n";
    }
}
var_dump($pool->isClosed(), $pool->getWorkerCount());
?>
--EXPECTF--
Fatal error: Uncaught LogicException: no database in %s
Stack trace:
#0 %s
#1 {main}
  thrown in %s on line %d
no database
no database
no database
no database
bool(true)
int(0)
