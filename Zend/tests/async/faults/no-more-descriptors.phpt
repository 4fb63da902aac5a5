--TEST--
With no descriptor left, not even for the event loop, every kind of wait parks or fails, and none blocks or spins
--FILE--
<?php
use function Async\{await, spawn, spawn_thread};

require __DIR__ . '/waits.inc';

posix_setrlimit(POSIX_RLIMIT_NOFILE, 100, 100);
$endings = [];
foreach (array_keys(waits()) as $name) {
    // Each thread starts without an event loop.
    $endings[await(spawn_thread(static function () use ($name): string {
        $wait = waits()[$name]();
        for ($hoard = []; $file = @fopen('/dev/null', 'r');) $hoard[] = $file;
        $waiter = spawn(fn() => @$wait());
        settle();
        $waiter->cancel();
        try {
            await($waiter);
            return 'failed';
        } catch (Cancellation) {
            return 'parked';
        } catch (Throwable $e) {
            return str_contains($e->getMessage(), 'Too many open files') ? 'failed' : "$name: $e";
        } finally {
            $hoard = null;
            tidy_up();
        }
    }))][] = $name;
}
echo implode(', ', array_keys($endings)), "\n";
echo 'failed with no need of one: ', json_encode(array_intersect($endings['failed'], array_keys(coroutine_waits() + thread_waits()))), "\n";
?>
--EXPECT--
parked, failed
failed with no need of one: []
