--TEST--
awaitCompletion covers coroutines spawned deep inside and in child scopes, and may be repeated
--FILE--
<?php
use Async\{Channel, OperationCanceledException, Scope};
use function Async\{delay, spawn, timeout};

$scope = new Scope;
$child = Scope::inherit($scope);
$gate = new Channel;
$scope->spawn(fn() => spawn(function () { delay(1); echo "nested\n"; }));
$child->spawn(fn() => print $gate->recv());
try { $scope->awaitCompletion(timeout(20)); } catch (OperationCanceledException) { }
try { $scope->awaitCompletion(); } catch (ArgumentCountError) { }
spawn(fn() => $gate->send("child\n"));
$scope->awaitCompletion(timeout(60_000));
var_dump($scope->isFinished(), $scope->isClosed());
?>
--EXPECT--
nested
child
bool(true)
bool(false)
