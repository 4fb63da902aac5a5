<?php
// What workloads measure and check with.

declare(strict_types=1);

namespace Bench;

use Closure;
use RuntimeException;

function check(mixed $actual, mixed $expected): void
{
    if ($actual !== $expected) {
        throw new RuntimeException('wrong result: ' . json_encode($actual) . ', not ' . json_encode($expected));
    }
}

/** 0 + 1 + … + ($count - 1), which most workloads add up on their way. */
function sum_below(int $count): int
{
    return intdiv($count * ($count - 1), 2);
}

function sum_received(object $channel, int $count): int
{
    for ($sum = $i = 0; $i < $count; $i++) {
        $sum += $channel->recv();
    }
    return $sum;
}

/** @param iterable<int> $numbers */
function sum_iterated(iterable $numbers): int
{
    $sum = 0;
    foreach ($numbers as $number) {
        $sum += $number;
    }
    return $sum;
}

/** Times the work, which must return sum_below($count). */
function time_per_item(int $count, Closure $work): float
{
    $start = hrtime(true);
    $sum = $work();
    $elapsed = hrtime(true) - $start;
    check($sum, sum_below($count));
    return $elapsed / $count;
}

/** Nanoseconds of CPU that all threads of the process have used. */
function cpu_time(): float
{
    $usage = getrusage();
    return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1e9
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) * 1e3;
}

function resident_bytes(bool $atPeak = false): int
{
    preg_match($atPeak ? '/VmHWM:\s*(\d+)/' : '/VmRSS:\s*(\d+)/', file_get_contents('/proc/self/status'), $match);
    return (int) $match[1] * 1024;
}

/** @param non-empty-list<int|float> $figures */
function median(array $figures): float
{
    sort($figures);
    return ($figures[intdiv(count($figures) - 1, 2)] + $figures[intdiv(count($figures), 2)]) / 2;
}

/**
 * Returns what the command printed on both its outputs.
 *
 * @param list<string> $command
 */
function output_of(array $command): string
{
    $process = proc_open($command, [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $status === 0 ? $output : throw new RuntimeException("exit status $status: " . trim($output));
}
