--TEST--
An exception that nobody looked at is a warning, wherever its handle was
--FILE--
<?php
use Async\{Thread, ThreadChannel};
use function Async\{await, delay, spawn_thread};

function finished(Thread $thread): Thread {
    while (!$thread->isCompleted()) delay(1);
    return $thread;
}

finished(spawn_thread(fn() => throw new LogicException('read')))->getException();
finished(spawn_thread(fn() => throw new LogicException('dropped')));
echo "after the drop\n";

$stuck = spawn_thread(fn() => sleep(600));
$stuck->cancel();
finished($stuck);
unset($stuck);

$go = new ThreadChannel(1);
await(spawn_thread(function () use ($go) {
    spawn_thread(fn() => throw new LogicException($go->recv()));
}));
$go->send('its spawner had ended');
?>
--EXPECTF--
Warning: %SLogicException: dropped%A
after the drop

Warning: %SLogicException: its spawner had ended%A
