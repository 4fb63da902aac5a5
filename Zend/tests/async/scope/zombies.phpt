--TEST--
A scope that allows zombies lets started coroutines finish, until a timed disposal
--FILE--
<?php
use Async\{Channel, Scope};
use function Async\{await, await_all, delay, spawn, suspend};

$scope = Scope::inherit();
$gate = new Channel;
$scope->spawn(fn() => print $gate->recv());
suspend();
$scope->dispose();
var_dump($scope->isFinished());
spawn(fn() => $gate->send("zombie finished\n"));
$scope->awaitAfterCancellation();

$scope = Scope::inherit();
$stuck = $scope->spawn(fn() => delay(60_000));
$scope->disposeAfterTimeout(5);
await_all([$stuck]);
var_dump($stuck->isCancelled());

$own = new Scope;
$last = $own->spawn(function () use ($own) { return 'kept'; });
unset($own);
echo await($last), "\n";
?>
--EXPECT--
bool(true)
zombie finished
bool(true)
kept
