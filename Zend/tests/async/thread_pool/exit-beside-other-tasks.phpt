--TEST--
exit() in one coroutine task leaves the worker's other tasks alone
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool, ThreadTransferException};
use function Async\await;

$pool = new ThreadPool(1, coroutine: true);
$gate = new ThreadChannel(1);
$other = $pool->submit(fn() => $gate->recv());
try {
    await($pool->submit(fn() => exit(7)));
} catch (ThreadTransferException $e) {
    echo $e->getMessage(), "\n";
}
$gate->send('survived');
echo await($other), "\n", await($pool->submit(fn() => 'next')), "\n";
?>
--EXPECT--
The task called exit() with status 7
survived
next
