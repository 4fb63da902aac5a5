--TEST--
Cycles through a group's results, futures, iterator and handlers are collected
--FILE--
<?php
use Async\{TaskGroup, TaskSet};
use function Async\suspend;

function watch(string $class, Closure $tie) {
    $group = new $class();
    $group->spawn(fn() => $group);
    $group->spawn(fn() => throw new LogicException(get_class($group)));
    suspend();
    $tie($group);
    return WeakReference::create($group);
}
$groups = [
    watch(TaskGroup::class, fn($group) => $group->getErrors()),
    watch(TaskGroup::class, function ($group) { $group->spawn(fn($future) => $future, $group->all(true)); suspend(); }),
    watch(TaskGroup::class, function ($group) { $group->suppressErrors(); $group->finally(fn() => $group); }),
    watch(TaskSet::class, function ($set) {
        $set->joinAny()->await();
        $iterator = (function () use ($set) { foreach ($set as $outcome) yield; })();
        $iterator->rewind();
        $set->spawn(fn() => $iterator);
        suspend();
    }),
];
for ($round = 0; $round < 3; $round++) {
    gc_collect_cycles();
    suspend();
}
echo json_encode(array_map(fn($group) => $group->get() === null, $groups)), "\n";
?>
--EXPECT--
[true,true,true,true]
