--TEST--
Signals are handled by the main thread, and a thread's children can be signalled
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread, timeout};

pcntl_async_signals(true);
$handled = new ThreadChannel(1);
pcntl_signal(SIGUSR1, fn() => $handled->send('handled in main'));

echo await(spawn_thread(function () use ($handled) {
    try {
        pcntl_signal(SIGUSR1, SIG_IGN);
    } catch (Error $e) {
        echo $e->getMessage(), "\n";
    }
    echo shell_exec('exec grep SigBlk /proc/self/status');
    posix_kill(getmypid(), SIGUSR1);
    return $handled->recv(timeout(60000));
})), "\n";
?>
--EXPECTF--
pcntl_signal() can only be called in the main thread
SigBlk:%w0000000000000000
handled in main
