--TEST--
When a task's exception leaves the producer stuck, the exception is shown
--FILE--
<?php
use Async\{Channel, TaskGroup};

ini_set('async.debug_deadlock', '0');
$jobs = new Channel();
$group = new TaskGroup();
$group->spawn(fn() => throw new RuntimeException('the worker broke'));
$jobs->send(1);
?>
--EXPECTF--
%ARuntimeException: the worker broke in %A
