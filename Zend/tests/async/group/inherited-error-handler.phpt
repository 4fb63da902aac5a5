--TEST--
A queued task has the error handler of whoever added it, not of the task before it
--FILE--
<?php
use Async\TaskGroup;
use function Async\{await, spawn};

$group = new TaskGroup(concurrency: 1);
$group->spawn(fn() => set_error_handler(fn() => print("the first task's\n")));
await(spawn(function () use ($group) {
    set_error_handler(fn() => print("the spawner's\n"));
    $group->spawn(fn() => trigger_error('notice'));
})->asHiPriority());
$group->all()->await();
?>
--EXPECT--
the spawner's
