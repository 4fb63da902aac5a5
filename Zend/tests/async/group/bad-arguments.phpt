--TEST--
Groups and sets refuse bad use with a clear error, and stay usable
--FILE--
<?php
use Async\{Future, Scope, TaskGroup, TaskSet};
require __DIR__ . '/../attempt.inc';

attempt(fn() => new TaskSet(1, -1));
$group = new TaskGroup();
attempt(fn() => $group->__construct());
attempt(fn() => $group->spawn());
attempt(fn() => $group->spawn('no_such_function'));
attempt(fn() => $group->spawn(Future::completed(1), 'argument'));
attempt(fn() => $group->spawnWithKey([], time(...)));
attempt(fn() => $group->spawnWithKey('lonely'));
attempt(fn() => $group->awaitCompletion());
attempt(fn() => new TaskSet()->joinNext());
attempt(function () use ($group) { foreach ($group as &$pair); });
$group->spawnWithKey(7, fn() => $group->awaitCompletion());
attempt(fn() => $group->spawnWithKey('7', time(...)));
$group->close();
attempt(fn() => $group->race()->await());

$scope = new Scope();
$scope->cancel();
attempt(fn() => new TaskGroup(scope: $scope)->spawn(time(...)));
?>
--EXPECT--
ValueError: Async\TaskSet::__construct(): Argument #2 ($queueLimit) must be between 0 and 4294967295
Error: Cannot call constructor twice
ArgumentCountError: Async\TaskGroup::spawn() expects at least 1 argument, 0 given
TypeError: Async\TaskGroup::spawn(): Argument #1 ($task) must be a valid callback, function "no_such_function" not found or invalid function name
ValueError: Async\TaskGroup::spawn(): Argument #1 ($task) is running already, so it takes no arguments
TypeError: Async\TaskGroup::spawnWithKey(): Argument #1 ($key) must be of type string|int, array given
ArgumentCountError: Async\TaskGroup::spawnWithKey() expects at least 2 arguments, 1 given
Async\AsyncException: TaskGroup must be closed before calling awaitCompletion()
Async\AsyncException: Cannot call joinNext() on an empty TaskSet
Error: Cannot iterate tasks by reference
Async\AsyncException: Duplicate key 7 in TaskGroup
Async\AsyncException: Cannot await completion of a TaskGroup from one of its tasks
Async\AsyncException: Cannot spawn a coroutine in a closed scope
