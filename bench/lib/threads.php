<?php
// One worker thread of Weft's or ext-parallel's behind one interface, so that both run the same workload.

declare(strict_types=1);

namespace Bench;

use Async;
use Closure;
use parallel;
use Swoole;

interface Worker
{
    /** @return Closure(): mixed waits for the task's result */
    public function start(Closure $task, mixed ...$arguments): Closure;

    /** Without a capacity, the kind that hands a value over fastest. */
    public function channel(?int $capacity = null): object;
}

final readonly class WeftWorker implements Worker
{
    public function __construct(private Async\ThreadPool $pool = new Async\ThreadPool(1)) {}

    public function start(Closure $task, mixed ...$arguments): Closure
    {
        return $this->pool->submit($task, ...$arguments)->await(...);
    }

    public function channel(?int $capacity = null): object
    {
        return new Async\ThreadChannel($capacity ?? 1);
    }
}

final readonly class ParallelWorker implements Worker
{
    public function __construct(private parallel\Runtime $runtime = new parallel\Runtime(__DIR__ . '/values.php')) {}

    public function start(Closure $task, mixed ...$arguments): Closure
    {
        return $this->runtime->run($task, $arguments)->value(...);
    }

    public function channel(?int $capacity = null): object
    {
        return $capacity === null ? new parallel\Channel() : new parallel\Channel($capacity);
    }
}

function on_weft(Closure $work): Closure
{
    return fn(int $size): float => $work(new WeftWorker(), $size);
}

function on_parallel(Closure $work, float $target = 1): Contender
{
    $way = fn(int $size): float => $work(new ParallelWorker(), $size);
    return new Contender('parallel', Runtime::Parallel, $way, $target);
}

function swoole_thread(string $role, mixed $input, object $output, int $count = 1): Swoole\Thread
{
    return new Swoole\Thread(__DIR__ . '/swoole_thread.php', $role, $input, $output, $count);
}
