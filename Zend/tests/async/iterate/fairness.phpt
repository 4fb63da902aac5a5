--TEST--
Calls start promptly beside a busy coroutine, and an endless loop does not starve it
--FILE--
<?php
use function Async\{iterate, spawn, suspend};

$turns = 0;
$busy = spawn(function () use (&$turns) { while (true) { $turns++; suspend(); } });
iterate(range(1, 1000), fn() => suspend());
var_dump($turns < 100);

$turns = 0;
iterate(new InfiniteIterator(new ArrayIterator([1])), function () use (&$turns) { return $turns < 10; });
$busy->cancel();
echo "stopped\n";
?>
--EXPECT--
bool(true)
stopped
