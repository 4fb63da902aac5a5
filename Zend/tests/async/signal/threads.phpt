--TEST--
A thread can await a signal, and the main thread's wait for one is no deadlock while a pool is idle
--FILE--
<?php
use Async\{Signal, ThreadChannel, ThreadPool};
use function Async\{await, signal, spawn_thread};

$pool = new ThreadPool(1);
$ready = new ThreadChannel(1);
$thread = spawn_thread(function () use ($ready) {
    $future = signal(Signal::SIGUSR1);
    $ready->send(true);
    return await($future)->name;
});
$ready->recv();
posix_kill(getmypid(), SIGUSR1);
echo await($thread), "\n";

$future = signal(Signal::SIGUSR2);
$sender = proc_open('sleep 0.05; kill -USR2 ' . getmypid(), [], $pipes);
echo await($future)->name, "\n";
$pending = signal(Signal::SIGTERM)->map(fn() => print("never\n"));
?>
--EXPECT--
SIGUSR1
SIGUSR2
