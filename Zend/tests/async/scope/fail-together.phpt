--TEST--
One failure cancels the others and reaches awaitCompletion, even a late one
--FILE--
<?php
use Async\{AsyncCancellation, AsyncException, Scope};
use function Async\{delay, timeout};

$scope = new Scope;
$scope->spawn(function () { try { delay(60_000); } catch (AsyncCancellation) { echo "sibling cancelled\n"; } });
Scope::inherit($scope)->spawn(fn() => print "never: its scope was dropped\n");
$scope->spawn(fn() => throw new RuntimeException('first'));
try { $scope->awaitCompletion(timeout(60_000)); } catch (RuntimeException $e) { echo $e->getMessage(), "\n"; }
$scope->awaitAfterCancellation();
try { $scope->spawn(fn() => 1); } catch (AsyncException $e) { echo $e->getMessage(), "\n"; }

$scope = new Scope;
$held = $scope->spawn(fn() => throw new RuntimeException('early'));
delay(1);
try { $scope->awaitCompletion(timeout(60_000)); } catch (RuntimeException $e) { echo $e->getMessage(), "\n"; }
?>
--EXPECT--
first
sibling cancelled
Cannot spawn a coroutine in a closed scope
early
