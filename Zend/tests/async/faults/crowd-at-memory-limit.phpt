--TEST--
Spawning until the memory limit is an ordinary fatal error, and shutdown functions still run
--INI--
memory_limit=32M
--FILE--
<?php
use function Async\{await, spawn};

$first = spawn(fn() => 1);
register_shutdown_function(function () use ($first) {
    echo 'cancelled: ', json_encode($first->isCancelled()), ', ', $first->getException()->getMessage(), "\n";
});
$task = fn() => 1;
while (true) spawn($task);
?>
--EXPECTF--
Fatal error: Allowed memory size of 33554432 bytes exhausted%s
cancelled: true, A fatal error ended the script
