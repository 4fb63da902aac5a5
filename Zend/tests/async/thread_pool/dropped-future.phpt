--TEST--
A dropped future cancels its task only if it had been awaited, and a forgotten error is reported
--FILE--
<?php
use Async\{OperationCanceledException, ThreadChannel, ThreadPool};
use function Async\{await, timeout};

$pool = new ThreadPool(1);
$events = new ThreadChannel(4);
$future = $pool->submit(function () use ($events) {
    try {
        $events->send('started');
        sleep(600);
    } finally {
        $events->send('stopped');
    }
});
$events->recv();
try {
    await($future, timeout(1));
} catch (OperationCanceledException) {
}
unset($future);
echo $events->recv(), "\n";

$pool->submit(fn() => $events->send('forgotten, and ran'));
echo $events->recv(), "\n";

$pool->submit(fn() => throw new LogicException('ignored'))->ignore();
$pool->submit(fn() => throw new LogicException('forgotten'));
$pool->close();
echo "done\n";
?>
--EXPECTF--
stopped
forgotten, and ran

Warning: %SLogicException: forgotten%Adone
