--TEST--
A pcntl handler runs too, whether it was set before or after, and stays when the future is gone
--FILE--
<?php
use Async\{Future, Signal};
use function Async\{await, signal};

function raise(?Future $future) {
    posix_kill(getmypid(), SIGUSR1);
    pcntl_signal_dispatch();
    if ($future) echo await($future)->name, "\n";
}
pcntl_signal(SIGUSR1, fn() => print("before\n"));
raise(signal(Signal::SIGUSR1));
raise(null);

$future = signal(Signal::SIGUSR1);
pcntl_signal(SIGUSR1, fn() => print("after\n"));
raise($future);
raise(null);

$future = signal(Signal::SIGUSR1);
pcntl_signal(SIGUSR1, SIG_DFL);
raise($future);
?>
--EXPECT--
before
SIGUSR1
before
after
SIGUSR1
after
SIGUSR1
