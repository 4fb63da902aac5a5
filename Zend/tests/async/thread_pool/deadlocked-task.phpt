--TEST--
A task that can never go on fails alone
--INI--
async.debug_deadlock=0
--FILE--
<?php
use Async\{Channel, ThreadPool};
use function Async\await;

$pool = new ThreadPool(1);
for ($i = 0; $i < 2; $i++) {
    try {
        await($pool->submit(fn() => (new Channel)->recv()));
    } catch (Throwable $e) {
        echo $e::class, "\n";
    }
}
echo await($pool->submit(fn() => "next\n"));
?>
--EXPECT--
Async\DeadlockError
Async\DeadlockError
next
