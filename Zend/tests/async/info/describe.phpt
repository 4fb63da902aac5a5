--TEST--
describe() shows each scope and coroutine with its origin, and what it waits for
--FILE--
<?php
use Async\{Scope, TaskGroup};
use function Async\{delay, describe, iterate, spawn, suspend};

$scope = new Scope();
$idle = new Scope();
$scope->spawn(function () {
    $group = new TaskGroup();
    $group->spawn(fn() => iterate([1], fn() => delay(60_000)));
    $group->all()->await();
});
for ($i = 0; $i < 5; $i++) suspend();
spawn(time(...));
echo describe();
$scope->cancel();
?>
--EXPECTF--
Global scope
  Coroutine 1 (main): running at %sdescribe.php:14
  Coroutine 6, spawned at %sdescribe.php:13: not started
Scope, created at %sdescribe.php:5
  Coroutine 2, spawned at %sdescribe.php:7: waiting %s for every task of a TaskGroup at %sdescribe.php:10
  TaskGroup, created at %sdescribe.php:8
    Coroutine 3, spawned at %sdescribe.php:9: waiting %s for the coroutines of a scope at %sdescribe.php:9
    iterate(), created at %sdescribe.php:9
      Coroutine 4, spawned at %sdescribe.php:9: waiting %s for a callback of iterate()
      Coroutine 5, spawned at %sdescribe.php:9: waiting %s for a timer due in %d ms at %sdescribe.php:9
