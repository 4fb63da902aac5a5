--TEST--
The report of a deadlock between threads names the thread and where it was spawned
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread};

$silent = new ThreadChannel(1);
await(spawn_thread(fn() => $silent->recv()));
?>
--EXPECTF--
Deadlock: every coroutine is waiting.
Global scope
  Coroutine 1 (main): waiting %s for thread 1 at %sdeadlock-between-threads.php:6
Thread 1, spawned %s ago at %sdeadlock-between-threads.php:6%A
Fatal error: Uncaught Async\DeadlockError: %A
