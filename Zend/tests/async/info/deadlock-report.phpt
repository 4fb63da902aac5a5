--TEST--
A deadlock prints the same tree, with how long each coroutine has waited
--FILE--
<?php
use Async\Pool;
use function Async\{await, delay, spawn};

$pool = new Pool(time(...), max: 1);
$pool->acquire();
$borrower = spawn(fn() => $pool->acquire());
delay(1100);
await($borrower);
?>
--EXPECTF--
Deadlock: every coroutine is waiting.
Global scope
  Coroutine 1 (main): waiting %s for coroutine 2 at %sdeadlock-report.php:9
  Coroutine 2, spawned at %sdeadlock-report.php:7: waiting %d.%d s for a resource of a pool with 1 in use at %sdeadlock-report.php:7

Fatal error: Uncaught Async\DeadlockError: %A
