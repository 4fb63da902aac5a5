--TEST--
A loop that polls without ever waiting sees threads, tasks and states complete
--FILE--
<?php
use Async\{Future, FutureState, ThreadPool};
use function Async\{await, spawn_thread};

$thread = spawn_thread(fn() => 'thread');
while ($thread->isRunning()) {}

$task = (new ThreadPool(1))->submit(fn() => 'task');
while (!$task->isCompleted()) {}

$state = new FutureState;
$future = new Future($state);
spawn_thread(fn() => $state->complete('state'));
while (!$future->isCompleted()) {}
echo $thread->getResult(), ' ', await($task), ' ', await($future), "\n";
?>
--EXPECT--
thread task state
