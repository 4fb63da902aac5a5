<?php
// php short-of-memory.inc VICTIM JOB FIRST STRIDE: does a job again and again, with memory running out ever later.
// It needs PHP's tracked allocator, under which ZEND_MM_MAX_ALLOCS fails that allocation of each new request.

use function Async\{await, spawn_thread};

require __DIR__ . '/jobs.inc';

[, $victim, $job, $first, $stride] = $argv;
$spare = static fn() => putenv('ZEND_MM_MAX_ALLOCS');
$doom = static fn(int $allocation) => putenv("ZEND_MM_MAX_ALLOCS=$allocation");

if ($victim === 'main') {
    $spare();
    echo "started\n";
    echo verdict_on($job), "\n";
    return;
}

function verdict_in_thread(Closure $prepare, string $job): string
{
    try {
        return await(spawn_thread(static function () use ($prepare, $job) { $prepare(); return verdict_on($job); }));
    } catch (Async\ThreadTransferException | Async\RemoteException $e) {
        return $e::class . ': ' . $e->getMessage();
    }
}

// It goes on for a while after the first success, into the allocations at a request's end.
for ($step = (int) $first, $successes = 0; $successes * $stride < 100; $step += $stride) {
    echo "at $step: ";
    if ($victim === 'spawner') {
        $doom($step);
        $verdict = verdict_in_thread($spare, $job);
    } elseif ($victim === 'threads') {
        $spare();
        $verdict = verdict_in_thread(static fn() => $doom($step), $job);
    } else {
        // The real limit, for the spawner and its threads alike, and with no margin asked for.
        $verdict = verdict_in_thread(static function () use ($step) {
            ini_set('memory_hard_limit_percent', 100);
            ini_set('memory_limit', memory_get_usage(true) + 1000 + 8 * $step);
        }, $job);
        if (preg_match('/tried to allocate (\d+)/', $verdict, $wanted)) $step += intdiv($wanted[1], 16);
        if (preg_match('/a value of about (\d+)/', $verdict, $wanted)) $step += intdiv($wanted[1], 400);
    }
    echo strtr($verdict, "\n", ' '), "\n";
    $successes = $verdict === 'right' ? $successes + 1 : 0;
}
$spare();
echo 'afterwards: ', verdict_on($job), "\n";
