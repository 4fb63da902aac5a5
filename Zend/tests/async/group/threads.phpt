--TEST--
A group takes threads and pool tasks, reports an unread exception once, and stops them when cancelled
--FILE--
<?php
use Async\{TaskSet, ThreadPool};
use function Async\spawn_thread;
require __DIR__ . '/../attempt.inc';

$pool = new ThreadPool(1);
$group = new Async\Task\Group();
$group->spawnWithKey('thread', spawn_thread(fn() => ['a' => 1]));
$group->spawnWithKey('task', $pool->submit(fn() => 2));
$group->spawnWithKey('failed', spawn_thread(fn() => throw new LogicException('remote')));
attempt(fn() => $group->all(ignoreErrors: true)->await());
attempt(fn() => $group->getErrors()['failed']->getRemoteClass());

$group->spawn($busy = spawn_thread(function () { while (true); }));
$group->cancel();
$group->awaitCompletion();
var_dump($busy->isCancelled());

$set = new TaskSet();
$set->spawn($pool->submit(fn() => throw new LogicException('unread')));
$set->close();
$set->awaitCompletion();
unset($set);
?>
--EXPECTF--
{"thread":{"a":1},"task":2}
"LogicException"
bool(true)

Warning: Unhandled LogicException in task 0 of a TaskSet: unread in %s on line %d
