<?php
// The cost of a trivial task in a pool whose workers have started.

declare(strict_types=1);

namespace Bench;

use Async\ThreadPool;
use Closure;
use Generator;
use parallel;
use Swoole;

require_once __DIR__ . '/../lib/threads.php';

const TASKS_IN_FLIGHT = 1024;

function started_pool(int $workers, int $queueSize = 0): ThreadPool
{
    $pool = new ThreadPool($workers, $queueSize);
    $pool->map(range(1, $workers), static fn(): int => usleep(5000) ?? 0);
    return $pool;
}

$identity = static fn(int $number): int => $number;
$evaluated = eval('return static fn(int $number): int => $number;');

// Keeps $window tasks in flight, collecting the oldest result before each new task.
$submit = fn(Closure $task, int $window, int $workers = 1, int $queueSize = 0): Closure => function (
    int $count,
) use ($task, $window, $workers, $queueSize): float {
    $pool = started_pool($workers, $queueSize);
    return time_per_item($count, static function () use ($count, $task, $window, $pool): int {
        for ($futures = [], $sum = $i = 0; $i < $count + $window; $i++) {
            $sum += $i >= $window ? $futures[$i % $window]->await() : 0;
            $futures[$i % $window] = $i < $count ? $pool->submit($task, $i) : null;
        }
        return $sum;
    });
};

$parallel = fn(Closure $task, int $window, int $workers = 1, float $target = 1): Contender
    => new Contender('parallel', Runtime::Parallel, function (int $count) use ($task, $window, $workers): float {
        $runtimes = array_map(fn(): parallel\Runtime => new parallel\Runtime(), range(1, $workers));
        foreach ($runtimes as $runtime) {
            $runtime->run($task, [0])->value();
        }
        return time_per_item($count, static function () use ($count, $task, $window, $workers, $runtimes): int {
            for ($futures = [], $sum = $i = 0; $i < $count + $window; $i++) {
                $sum += $i >= $window ? $futures[$i % $window]->value() : 0;
                $futures[$i % $window] = $i < $count ? $runtimes[$i % $workers]->run($task, [$i]) : null;
            }
            return $sum;
        });
    }, $target);

// Swoole's threads take no closures, so its task is a number on a queue.
$swooleRoundTrip = function (int $count): float {
    [$tasks, $results] = [new Swoole\Thread\Queue(), new Swoole\Thread\Queue()];
    $thread = swoole_thread('echo', $tasks, $results, $count + 1);
    $tasks->push(0, Swoole\Thread\Queue::NOTIFY_ONE);
    $results->pop(-1);
    $time = time_per_item($count, static function () use ($count, $tasks, $results): int {
        for ($sum = $i = 0; $i < $count; $i++) {
            $tasks->push($i, Swoole\Thread\Queue::NOTIFY_ONE);
            $sum += $results->pop(-1);
        }
        return $sum;
    });
    $thread->join();
    return $time;
};

$pipelined = fn(
    string $how,
    Closure $task,
    int $workers = 1,
    int $queueSize = TASKS_IN_FLIGHT,
    float $target = 1,
    bool ...$flags,
): Workload => new Workload(
    "Pool task, pipelined$how",
    300_000,
    $submit($task, TASKS_IN_FLIGHT, $workers, $queueSize),
    [$parallel($task, TASKS_IN_FLIGHT, $workers, $target)],
    ...$flags,
);

$oneAtATime = fn(string $how, float $target = 1, bool ...$flags): Workload => new Workload(
    "Pool task, one at a time$how",
    20_000,
    $submit($identity, 1),
    [new Contender('Swoole', Runtime::Swoole, $swooleRoundTrip, $target), $parallel($identity, 1, target: $target)],
    ...$flags,
);

$map = function (int $count) use ($identity): float {
    [$pool, $items] = [started_pool(2), range(0, $count - 1)];
    return time_per_item($count, fn(): int => array_sum($pool->map($items, $identity)));
};

$arrayMap = function (int $count) use ($identity): float {
    $items = range(0, $count - 1);
    return time_per_item($count, fn(): int => array_sum(array_map($identity, $items)));
};

$stream = function (int $count) use ($identity): float {
    $pool = started_pool(2);
    $items = (function () use ($count): Generator {
        for ($i = 0; $i < $count; $i++) {
            yield $i;
        }
    })();
    return time_per_item($count, fn(): int => sum_iterated($pool->stream($items, $identity)));
};

$idle = function (int $milliseconds): float {
    $pool = started_pool(8);
    usleep(20_000);
    $start = cpu_time();
    usleep($milliseconds * 1000);
    $used = cpu_time() - $start;
    check($pool->getWorkerCount(), 8);
    return $used;
};

return [
    'pipelined' => $pipelined('', $identity, target: 2, headline: true),
    'pipelined-two' => $pipelined(', 2 workers', $identity, workers: 2, target: 2),
    'default-queue' => $pipelined(', default queue', $identity, queueSize: 0),
    'eval' => $pipelined(', a closure from eval', $evaluated),
    'jit' => $pipelined(', with JIT', $identity, withJit: true),
    'crowded' => $pipelined(', 16 workers', $identity, workers: 16),
    'one-core' => $pipelined(', on one core', $identity, onOneCore: true),
    'round-trip' => $oneAtATime('', target: 10, headline: true),
    'round-trip-one-core' => $oneAtATime(', on one core', onOneCore: true),
    'map' => new Workload('map() over a million trivial items, per item', 1_000_000, $map, [
        new Contender('array_map', Runtime::Weft, $arrayMap, target: 1 / 5),
    ]),
    'stream' => new Workload('stream() from a generator, per item', 300_000, $stream, [
        $parallel($identity, TASKS_IN_FLIGHT, workers: 2),
    ]),
    'idle' => new Workload('CPU of 8 idle workers over a second', 1000, $idle, limit: 1e6),
];
