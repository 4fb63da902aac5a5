--TEST--
A Fiber can be watched and cancelled through getCoroutine()
--FILE--
<?php
use function Async\{await, spawn};

$fiber = new Fiber(function () { Fiber::suspend(); return 'result'; });
$fiber->start();
$view = $fiber->getCoroutine();
var_dump($view === $fiber->getCoroutine(), $view->isSuspended());
spawn(fn() => $fiber->resume());
echo await($view), "\n";

$other = new Fiber(function () { try { Fiber::suspend(); } finally { echo "unwound\n"; } });
$other->start();
$view = $other->getCoroutine();
$view->cancel();
var_dump($view->isCancelled(), $other->isTerminated());
try { $other->resume(); } catch (Cancellation $e) { echo $e->getMessage(), "\n"; }
?>
--EXPECT--
bool(true)
bool(true)
result
unwound
bool(true)
bool(true)
Coroutine cancelled
