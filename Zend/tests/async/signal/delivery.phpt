--TEST--
Every pending future gets the signal, which may come from outside while nothing else can run
--FILE--
<?php
use Async\{Future, Signal};
use function Async\{await, await_all_or_fail, signal, timeout};
require __DIR__ . '/../attempt.inc';

$futures = [signal(Signal::SIGUSR1), signal(Signal::SIGUSR1)];
$other = signal(Signal::SIGUSR2);
$sender = proc_open('sleep 0.05; kill -USR1 ' . getmypid(), [], $pipes);
attempt(fn() => [await_all_or_fail($futures)[1]->name, $other->isCompleted()]);
proc_close($sender);

attempt(fn() => await(signal(Signal::SIGHUP, timeout(1))));
attempt(fn() => await(signal(Signal::SIGHUP, Future::completed())));
attempt(fn() => signal(Signal::SIGKILL));
$other->map(fn() => print("never\n"));
echo "a pending handler does not keep the script from ending\n";
?>
--EXPECT--
["SIGUSR1",false]
Async\TimeoutException: Timeout occurred after 1 milliseconds
Async\OperationCanceledException: Operation has been cancelled
ValueError: Async\signal(): Argument #1 ($signal) must be a signal that can be awaited on Linux, SIGKILL given
a pending handler does not keep the script from ending
