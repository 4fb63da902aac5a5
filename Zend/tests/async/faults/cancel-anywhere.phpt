--TEST--
A cancellation or a signal handler's exception may land anywhere in busy code, and each finally block runs once
--FILE--
<?php
use Async\{AsyncCancellation, ThreadChannel, ThreadPool};
use function Async\spawn_thread;

function same(mixed ...$values): mixed { return $values[0]; }

function release(array &$counts): void
{
    for ($step = 0; $step < 3; $step++);
    $counts[1]++;
}

// Each loop jumps to instructions of another kind.
function busy(int $kind, array &$counts): never
{
    [$n, $text, $list] = [0, str_repeat('x', 20), []];
    switch ($kind % 9) {
        case 0: while (true) $copy = "$text and $text";
        case 1: while (true) $copy = "$text{$counts[$n++ & 1 ? 0 : 1]}$text";
        case 2: while (true) same("$n", $n++ & 1 ? "a$n" : [$n], $text ?: 'b');
        case 3: while (true) $list[0] = $n++ & 1 ? new ArrayObject([$n]) : new ArrayObject($list ? [] : [1]);
        case 4: while (true) foreach ((fn() => same(yield "$n", yield "$text."))() as $item) $n++;
        case 5: while (true) same(match ($n++ % 3) { 0 => "$n", 1 => $list[5] ?? [$n], 2 => $text && $n });
        case 6: while (true) { $counts[0]++; try { $copy = $n++ & 1 ? 1 : 2; } finally { release($counts); } }
        case 7: while (true) (function () use (&$counts) { try { return $counts[0]++; } finally { release($counts); } })();
        case 8: while (true) { $counts[0]++; try {} finally { try {} finally { $n++; } release($counts); } }
    }
}

$pool = new ThreadPool(1);
$reports = new ThreadChannel(1);
for ($round = 0, $right = 0; $round < 400; $round++) {
    $task = $pool->submit(static function () use ($round, $reports) {
        $counts = [0, 0];
        try {
            $reports->send('busy');
            busy($round, $counts);
        } catch (AsyncCancellation) {
            $reports->send($counts[0] === $counts[1]);
        }
    });
    $reports->recv();
    $task->cancel();
    $reports->recv() ? $right++ : print("loop " . $round % 9 . " miscounted\n");
}
echo "$right cancellations\n";

$thread = spawn_thread(static function () use ($reports) {
    try {} finally { $reports->send('busy'); while (true) {} }
});
$reports->recv();
$thread->cancel();
Async\await_all([$thread]);
echo 'an endless finally block is cancelled: ', json_encode($thread->isCancelled()), "\n";

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, fn() => throw new LogicException);
for ($round = 0, $caught = 0, $counts = [0, 0]; $round < 200; $round++) {
    try {
        $pool->submit(posix_kill(...), getmypid(), SIGUSR1);
        busy($round, $counts);
    } catch (LogicException) {
        $caught++;
    }
}
echo "$caught signals\n";
?>
--EXPECT--
400 cancellations
an endless finally block is cancelled: true
200 signals
