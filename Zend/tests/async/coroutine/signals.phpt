--TEST--
A signal's handler runs while every coroutine waits, and cuts the main script's sleep short
--FILE--
<?php
use Async\Channel;
use function Async\{await, spawn, suspend};

pcntl_async_signals(true);
$signalled = new Channel(1);
pcntl_signal(SIGALRM, fn() => $signalled->sendAsync('handled'));
$reader = spawn(fn() => $signalled->recv());
suspend();
pcntl_alarm(1);
var_dump(sleep(600) > 0);
echo await($reader), "\n";
?>
--EXPECT--
bool(true)
handled
