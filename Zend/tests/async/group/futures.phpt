--TEST--
A group takes futures and coroutines beside callables, and a future keeps its group alive
--FILE--
<?php
use Async\{Future, FutureState, TaskGroup};
use function Async\{await_all_or_fail, spawn};
require __DIR__ . '/../attempt.inc';

function start(Future $future) {
    $group = new TaskGroup(concurrency: 1, queueLimit: 1);
    $group->spawnWithKey('pending', $future);
    $group->spawnWithKey('done', Future::completed('b'));
    $group->spawnWithKey('coroutine', spawn(fn() => 'c'));
    $group->spawnWithKey('callable', fn() => 'd');
    return $group->all();
}
$all = start(new Future($state = new FutureState()));
gc_collect_cycles();
spawn(fn() => $state->complete('a'));
attempt(fn() => $all->await());

$group = new TaskGroup();
$group->spawn(Future::failed(new LogicException('early')));
$group->spawn($never = new Future(new FutureState()));
$group->cancel();
$group->awaitCompletion();
attempt(fn() => [$never->isCancelled(), array_map(fn($e) => $e->getMessage(), $group->getErrors())]);

$group = new TaskGroup();
$group->spawn(fn() => 'as an awaitable');
attempt(fn() => await_all_or_fail([$group]));
?>
--EXPECT--
{"pending":"a","done":"b","coroutine":"c","callable":"d"}
[true,["early","TaskGroup cancelled"]]
[["as an awaitable"]]
