--TEST--
Threads that all wait for each other are a deadlock, not a hang
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread};

$never = new ThreadChannel(1);
await(spawn_thread(fn() => $never->recv()));
?>
--EXPECTF--
%ADeadlockError%A
