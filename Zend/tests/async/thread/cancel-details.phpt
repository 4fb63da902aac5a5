--TEST--
Cancellation carries its reason, respects protect(), reaches every coroutine, and can be caught
--FILE--
<?php
use Async\{AsyncCancellation, ThreadChannel};
use function Async\{await, protect, spawn, spawn_thread};

function cancelled(Closure $task): void {
    $ready = new ThreadChannel(1);
    $sent = new ThreadChannel(1);
    $thread = spawn_thread(fn() => $task($ready, $sent));
    $ready->recv();
    $thread->cancel(new AsyncCancellation('enough'));
    $sent->send(true);
    try {
        echo await($thread), "\n";
    } catch (AsyncCancellation $e) {
        echo 'cancelled: ', $e->getMessage(), ' ', json_encode([$thread->isCancelled(), $thread->getException()]), "\n";
    }
}

cancelled(function ($ready) {
    try {
        $ready->send(true);
        while (true) {}
    } catch (AsyncCancellation $e) {
        return 'caught: ' . $e->getMessage();
    }
});
cancelled(function ($ready, $sent) {
    protect(function () use ($ready, $sent) {
        $ready->send(true);
        $sent->recv();
        echo "protected part finished\n";
    });
    while (true) {}
});
cancelled(function ($ready) {
    await(spawn(function () use ($ready) {
        try {
            $ready->send(true);
            while (true) {}
        } finally {
            echo "busy coroutine stopped\n";
        }
    }));
});
?>
--EXPECT--
caught: enough
protected part finished
cancelled: enough [true,null]
busy coroutine stopped
cancelled: enough [true,null]
