--TEST--
A thread starts at once, reports its state, and suspends only the coroutine that awaits it
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn, spawn_thread};

$started = new ThreadChannel(1);
$release = new ThreadChannel(1);
$thread = spawn_thread(function () use ($started, $release) {
    $started->send('started without being awaited');
    return $release->recv();
});
$state = fn() => json_encode([
    $thread->isRunning(), $thread->isCompleted(), $thread->isCancelled(), $thread->getResult(), $thread->getException(),
]) . "\n";

echo $started->recv(), "\n", $state();
spawn(function () use ($release) {
    echo "another coroutine ran\n";
    $release->send(42);
});
var_dump(await($thread), await($thread), $thread instanceof Async\Completable);
echo $state();
$thread->cancel();
echo $state();
?>
--EXPECT--
started without being awaited
[true,false,false,null,null]
another coroutine ran
int(42)
int(42)
bool(true)
[false,true,false,42,null]
[false,true,false,42,null]
