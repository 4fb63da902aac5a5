--TEST--
A pcntl handler runs even if its signal comes just as the main thread goes to sleep
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread, timeout};

pcntl_async_signals(true);
$handled = new ThreadChannel(1);
pcntl_signal(SIGTERM, fn() => $handled->send(1));

echo await(spawn_thread(function () use ($handled) {
    for ($count = 0; $count < 300; $count += $handled->recv(timeout(30_000))) {
        for ($pause = $count * 3; $pause--;);
        posix_kill(getmypid(), SIGTERM);
    }
    return $count;
})), " handled\n";
?>
--EXPECT--
300 handled
