--TEST--
A deadlock names each coroutine's spawn and wait, and a suspended Fiber is none
--FILE--
<?php
use Async\Channel;
use function Async\{await, spawn};

$fiber = new Fiber(fn() => Fiber::suspend());
$fiber->start();
$channel = new Channel;
$reader = spawn(function () use ($channel) {
    $channel->recv();
});
await($reader);
?>
--EXPECTF--
%Adeadlock.php:8%Adeadlock.php:9%A
Fatal error: Uncaught Async\DeadlockError: Deadlock detected: no active coroutines, 2 coroutines in waiting in %a
