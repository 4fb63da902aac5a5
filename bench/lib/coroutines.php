<?php
// Runs a workload inside a coroutine of Weft's or Swoole's.

declare(strict_types=1);

namespace Bench;

use Closure;
use Swoole;

use function Async\{await, spawn};

function in_coroutine(Closure $work): Closure
{
    return fn(int $size): float => await(spawn($work, $size));
}

/** Tries small C stacks and the default ones. */
function swoole_coroutines(Closure $work, ?float $target = 1): Contender
{
    $way = fn(array $settings): Closure => function (int $size) use ($work, $settings): float {
        Swoole\Coroutine::set($settings + ['max_coroutine' => 10_000_000]);
        Swoole\Coroutine::create(function () use ($work, $size, &$figure): void {
            $figure = $work($size);
        });
        Swoole\Event::wait();
        return $figure;
    };
    return new Contender('Swoole', Runtime::Swoole, [$way(['c_stack_size' => 64 << 10]), $way([])], $target);
}

/** Times $batch on each run of up to $length numbers below the size. It returns their sum. */
function in_batches(int $length, Closure $batch): Closure
{
    return fn(int $count): float => time_per_item($count, function () use ($count, $length, $batch): int {
        for ($sum = $first = 0; $first < $count; $first += $length) {
            $sum += $batch($first, min($first + $length, $count));
        }
        return $sum;
    });
}
