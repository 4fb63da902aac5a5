<?php
// php in-flight.inc ENDING MICROSECONDS: ends in some way while every kind of wait is under way, in the main thread and
// in others, and while tasks, messages and new threads keep the cores busy.

use Async\{Signal, ThreadChannel, ThreadPool};
use function Async\{await, graceful_shutdown, signal, spawn, spawn_thread, suspend};

require __DIR__ . '/waits.inc';

function guarded(string $name, ThreadChannel $started, Closure $work): void
{
    try {
        $started->send($name);
        $work();
    } finally {
        echo "finally $name\n";
    }
}

function start_waits(string $where, ThreadChannel $started): int
{
    // That one leaves a coroutine that outlasts its cancellation, and so the grace period.
    $waits = array_map(fn($prepare) => $prepare(), array_diff_key(waits(), ['Scope::awaitAfterCancellation' => 0]));
    foreach ($waits as $name => $wait) spawn(guarded(...), "$name in $where", $started, $wait);
    return count($waits);
}

function start_load(ThreadChannel $started): int
{
    $pool = new ThreadPool(2);
    $messages = new ThreadChannel(4);
    $here = [
        'submitting' => function () use ($pool) { while (true) await($pool->submit(static fn($box) => $box, new ArrayObject([1]))); },
        'mapping' => function () use ($pool) { while (true) $pool->map(range(1, 500), static fn($n) => "$n"); },
        'starting threads' => function () { while (true) await(spawn_thread(static fn() => 1)); },
        'receiving' => function () use ($messages) { while (true) { $messages->recv(); suspend(); } },
    ];
    $elsewhere = [
        'sending' => static function () use ($messages) { while (true) $messages->send([str_repeat('x', 100)]); },
        'computing' => static function () { while (true) time_nanosleep(0, 1); },
    ];
    foreach ($here as $name => $work) spawn(guarded(...), $name, $started, $work);
    foreach ($elsewhere as $name => $work) spawn_thread(static fn() => guarded($name, $started, $work));
    return count($here) + count($elsewhere);
}

function hoard(): never { for ($hoard = []; ; $hoard[] = str_repeat('x', 1 << 20)); }

[, $ending, $pause] = $argv;
$started = new ThreadChannel(1000);
$count = 2 * start_waits('the main thread', $started);
spawn_thread(static fn() => start_waits('a thread', $started));
$count += start_load($started);
for ($left = $count; $left--;) $started->recv();
register_shutdown_function(fn() => print("shutdown function\n"));

$signals = $ending === 'awaited signal' ? [signal(Signal::SIGTERM), signal(Signal::SIGINT)] : [];
if ($ending === 'signal handler') {
    pcntl_async_signals(true);
    foreach ([SIGTERM, SIGINT] as $number) pcntl_signal($number, fn() => exit(3));
}
echo "$count under way\n";
usleep($pause);

$in_coroutine = function (Closure $end) { spawn($end); idle(); };
match ($ending) {
    'exit' => exit(3),
    'exit in a coroutine' => $in_coroutine(fn() => exit(3)),
    'exception' => throw new LogicException,
    'exception in a coroutine' => $in_coroutine(fn() => throw new LogicException),
    'graceful_shutdown' => graceful_shutdown(),
    'fatal error' => eval('function idle() {}'),
    'fatal error in a coroutine' => $in_coroutine(fn() => eval('function idle() {}')),
    'memory limit' => hoard(),
    'memory limit in a coroutine' => $in_coroutine(hoard(...)),
    'time limit' => [set_time_limit(1), idle()],
    'awaited signal' => [Async\await_any_or_fail($signals), graceful_shutdown()],
    'signal handler', 'unhandled signal' => idle(),
};
