--TEST--
finally() callbacks run in order in the spawner, even when the handle is dropped or the thread has ended
--FILE--
<?php
use Async\{Channel, Thread};
use function Async\{await, spawn_thread};

$done = new Channel(3);
$thread = spawn_thread(fn() => 'result');
$thread->finally(fn(Thread $ended) => $done->send('first: ' . $ended->getResult()));
$thread->finally(fn() => $done->send('second'));
unset($thread);
echo $done->recv(), "\n", $done->recv(), "\n";

$thread = spawn_thread(fn() => 1);
await($thread);
$thread->finally(fn() => $done->send('late'));
echo $done->recv(), "\n";
?>
--EXPECT--
first: result
second
late
