--TEST--
With a handler coroutines fail alone, and it can restart their work
--FILE--
<?php
use Async\Scope;
use function Async\{delay, timeout};

$scope = new Scope;
$scope->setExceptionHandler(function (Scope $where, $who, Throwable $e) use (&$failing) {
    echo $e->getMessage(), $who === $failing ? ' (that one)' : '', "\n";
    $where->spawn(fn() => print "restarted\n");
});
$scope->setChildScopeExceptionHandler(fn($where, $who, $e) => print "from a child: {$e->getMessage()}\n");
$child = Scope::inherit($scope);
$failing = $scope->spawn(fn() => throw new Exception('row 3'));
$child->spawn(fn() => throw new Exception('row 4'));
$scope->spawn(function () { delay(1); echo "unharmed\n"; });
$scope->awaitCompletion(timeout(60_000));
?>
--EXPECTF--
row 3 (that one)
from a child: row 4
%Aunharmed%A
