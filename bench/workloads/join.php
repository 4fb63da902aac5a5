<?php
// Each way to wait for a group of coroutines, per coroutine. Every task suspends once.

declare(strict_types=1);

namespace Bench;

use Async;
use Closure;
use Swoole;

require_once __DIR__ . '/../lib/coroutines.php';

$task = static function (int $number): int {
    Async\suspend();
    return $number;
};

$swoole = swoole_coroutines(in_batches(100, function (int $first, int $end): int {
    $results = new Swoole\Coroutine\Channel($end - $first);
    $task = static function (int $number) use ($results): void {
        Swoole\Coroutine::yield();
        $results->push($number);
    };
    for ($ids = [], $i = $first; $i < $end; $i++) {
        $ids[] = Swoole\Coroutine::create($task, $i);
    }
    $sum = 0;
    foreach ($ids as $id) {
        Swoole\Coroutine::resume($id);
        $sum += $results->pop();
    }
    return $sum;
}));

$join = fn(string $title, Closure $batch): Workload
    => new Workload("Join 100 with $title", 200_000, in_coroutine(in_batches(100, $batch)), [$swoole]);

/** $await returns the results of all the coroutines. */
$joinSpawned = fn(string $title, Closure $await): Workload => $join($title, function (
    int $first,
    int $end,
) use ($task, $await): int {
    for ($coroutines = [], $i = $first; $i < $end; $i++) {
        $coroutines[] = Async\spawn($task, $i);
    }
    return array_sum($await($coroutines));
});

$results = function (array $coroutines): array {
    foreach ($coroutines as $coroutine) {
        $results[] = Async\await($coroutine);
    }
    return $results;
};

return [
    'await-all' => $joinSpawned('await_all', fn(array $all): array => Async\await_all($all)[0]),
    'await-all-or-fail' => $joinSpawned('await_all_or_fail', fn(array $all): array => Async\await_all_or_fail($all)),
    'await-any-of' => $joinSpawned('await_any_of', fn(array $all): array => Async\await_any_of(count($all), $all)[0]),
    'await-any-of-or-fail' => $joinSpawned(
        'await_any_of_or_fail',
        fn(array $all): array => Async\await_any_of_or_fail(count($all), $all),
    ),
    'await-any-or-fail' => $joinSpawned('await_any_or_fail, then await', fn(array $all): array
        => [Async\await_any_or_fail($all), ...$results(array_slice($all, 1))]),
    'await-first-success' => $joinSpawned('await_first_success, then await', fn(array $all): array
        => [Async\await_first_success($all)[0], ...$results(array_slice($all, 1))]),
    'await-timeout' => $joinSpawned('await and a timeout each', function (array $all): array {
        foreach ($all as $coroutine) {
            $results[] = Async\await($coroutine, Async\timeout(60_000));
        }
        return $results;
    }),
    'scope' => $join('a Scope', function (int $first, int $end) use ($task, $results): int {
        $scope = new Async\Scope();
        for ($coroutines = [], $i = $first; $i < $end; $i++) {
            $coroutines[] = $scope->spawn($task, $i);
        }
        $scope->awaitCompletion(Async\timeout(60_000));
        return array_sum($results($coroutines));
    }),
    'task-group' => $join('a TaskGroup', function (int $first, int $end) use ($task): int {
        $group = new Async\TaskGroup();
        for ($i = $first; $i < $end; $i++) {
            $group->spawn($task, $i);
        }
        return array_sum($group->all()->await());
    }),
];
