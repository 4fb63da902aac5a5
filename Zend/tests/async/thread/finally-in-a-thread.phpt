--TEST--
A thread that has given another a finally handler stays to run it, however it ends itself
--FILE--
<?php
use function Async\{await, delay, spawn_thread};

foreach (['returns' => 20, 'throws' => 60_000] as $ending => $sleep) {
    try {
        await(spawn_thread(function () use ($ending, $sleep) {
            spawn_thread(fn() => delay($sleep))->finally(function ($child) use ($ending) {
                echo "$ending: its child ", $child->isCancelled() ? 'was cancelled' : 'finished', "\n";
            });
            if ($ending === 'throws') throw new LogicException;
        }));
    } catch (Async\RemoteException) {
    }
}
?>
--EXPECT--
returns: its child finished
throws: its child was cancelled
