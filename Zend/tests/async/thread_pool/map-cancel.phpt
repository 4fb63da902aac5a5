--TEST--
Cancelling a map() stops its running items and drops the rest
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\spawn;

$pool = new ThreadPool(2);
$events = new ThreadChannel(1000);
$mapping = spawn(fn() => $pool->map(range(1, 100), function () use ($events) {
    try {
        $events->send('started');
        while (true) {}
    } finally {
        $events->send('stopped');
    }
}));
$events->recv();
$events->recv();
$mapping->cancel();
$pool->close();
$events->close();
echo json_encode(iterator_to_array($events)), "\n";
?>
--EXPECT--
["stopped","stopped"]
