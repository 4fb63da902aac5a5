--TEST--
A thread that finds a pool closed by exit() is cancelled, and has not failed
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

[$pool, $started] = [new ThreadPool(1), new ThreadChannel(1)];
Async\spawn_thread(function () use ($pool, $started) {
    // This keeps the thread's own cancellation from coming first.
    Async\protect(function () use ($pool, $started) {
        for ($started->send(true); !$pool->isClosed();) Async\delay(1);
        try {
            $pool->submit(fn() => 1);
        } catch (Throwable $e) {
            echo $e::class, ': ', $e->getMessage(), "\n";
        }
    });
});
$started->recv();
exit;
?>
--EXPECT--
Async\AsyncCancellation: The script is ending
