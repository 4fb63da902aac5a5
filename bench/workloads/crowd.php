<?php
// Each class with 100,000 members, waiters or children at once, per member. The growth group repeats these with fewer.

declare(strict_types=1);

namespace Bench;

use Async;
use Closure;
use stdClass;
use Swoole;

require_once __DIR__ . '/../lib/coroutines.php';

$task = static function (int $number): int {
    Async\suspend();
    return $number;
};

$timed = fn(Closure $work): Closure => fn(int $count): float => time_per_item($count, fn(): int => $work($count));

/** @param Closure(int): int $work adds up the numbers below its argument */
$crowd = fn(string $title, Closure $work, Contender ...$rivals): Workload
    => new Workload($title, 100_000, in_coroutine($timed($work)), $rivals);

/** @return list<Async\Coroutine> */
$spawnEach = function (int $count, Closure $body): array {
    for ($coroutines = [], $i = 0; $i < $count; $i++) {
        $coroutines[] = Async\spawn($body, $i);
    }
    return $coroutines;
};

$fill = function (Async\TaskGroup|Async\TaskSet $group, int $count) use ($task): Async\TaskGroup|Async\TaskSet {
    for ($i = 0; $i < $count; $i++) {
        $group->spawn($task, $i);
    }
    $group->close();
    return $group;
};

$sumOfPairs = function (iterable $group): int {
    $sum = 0;
    foreach ($group as [$result]) {
        $sum += $result;
    }
    return $sum;
};

// Swoole's ConnectionPool is a channel of resources.
$swooleBorrowers = swoole_coroutines($timed(function (int $count): int {
    $pool = new Swoole\Coroutine\Channel(10);
    $sum = 0;
    $borrow = static function (int $number) use ($pool, &$sum): void {
        $resource = $pool->pop();
        $sum += $number;
        $pool->push($resource);
    };
    // Batches keep it within the system's limit on mappings.
    for ($first = 0; $first < $count; $first += 10_000) {
        for ($i = $first; $i < min($first + 10_000, $count); $i++) {
            Swoole\Coroutine::create($borrow, $i);
        }
        $pool->push(new stdClass());
        while ($pool->stats()['consumer_num'] > 0) {
            $pool->push($pool->pop());
        }
        $pool->pop();
    }
    return $sum;
}));

return [
    'group-all' => $crowd('A TaskGroup of 100,000, with all()', fn(int $count): int
        => array_sum($fill(new Async\TaskGroup(), $count)->all()->await())),
    'group-foreach' => $crowd('A TaskGroup of 100,000, 100 at once, with foreach', fn(int $count): int
        => $sumOfPairs($fill(new Async\TaskGroup(concurrency: 100), $count))),
    'set-join' => $crowd('A TaskSet of 100,000, with joinNext() and joinAny()', function (int $count) use ($fill): int {
        for ($set = $fill(new Async\TaskSet(), $count), $sum = 0; count($set) > 0;) {
            $sum += (count($set) % 2 ? $set->joinNext() : $set->joinAny())->await();
        }
        return $sum;
    }),
    'set-waiters' => $crowd('100,000 waiters on a TaskSet', function (int $count) use ($spawnEach, $fill): int {
        $set = new Async\TaskSet(concurrency: 10);
        $readers = $spawnEach($count, function () use ($set): int {
            return $set->joinNext()->await();
        });
        $fill($set, $count);
        return array_sum(Async\await_all_or_fail($readers));
    }),
    'iterate' => $crowd('iterate() over 100,000', function (int $count): int {
        $sum = 0;
        Async\iterate(range(0, $count - 1), function (int $number) use (&$sum): void {
            Async\suspend();
            $sum += $number;
        });
        return $sum;
    }),
    'borrowers' => $crowd('100,000 waiters on a Pool', function (int $count) use ($spawnEach): int {
        $pool = new Async\Pool(fn(): object => new stdClass(), max: 1);
        $held = $pool->acquire();
        $borrowers = $spawnEach($count, function (int $number) use ($pool): int {
            $pool->release($pool->acquire());
            return $number;
        });
        Async\suspend();
        $pool->release($held);
        return array_sum(Async\await_all_or_fail($borrowers));
    }, $swooleBorrowers),
    'resources' => $crowd('A Pool of 100,000', function (int $count): int {
        $made = 0;
        $pool = new Async\Pool(function () use (&$made): object {
            return (object) ['number' => $made++];
        }, max: $count);
        for ($lent = [], $i = 0; $i < $count; $i++) {
            $lent[] = $pool->acquire();
        }
        array_map($pool->release(...), $lent);
        return array_sum(array_column($lent, 'number'));
    }),
    'receivers' => $crowd('100,000 waiters on a Channel', function (int $count) use ($spawnEach): int {
        $channel = new Async\Channel();
        $receivers = $spawnEach($count, fn(): int => $channel->recv());
        Async\suspend();
        for ($i = 0; $i < $count; $i++) {
            $channel->send($i);
        }
        return array_sum(Async\await_all_or_fail($receivers));
    }),
    'future' => $crowd('100,000 waiters on a Future', function (int $count) use ($spawnEach): int {
        $future = new Async\Future($state = new Async\FutureState());
        $waiters = $spawnEach($count, fn(int $number): int => $future->await() * $number);
        Async\suspend();
        $state->complete(1);
        return array_sum(Async\await_all_or_fail($waiters));
    }),
    'scopes' => $crowd('100,000 child scopes, each with a Context', function (int $count): int {
        $parent = new Async\Scope();
        Async\await($parent->spawn(fn(): object => Async\current_context()->set('factor', 1)));
        $read = fn(int $number): int => Async\current_context()->get('factor') * $number;
        for ($children = $coroutines = [], $i = 0; $i < $count; $i++) {
            $coroutines[] = ($children[] = Async\Scope::inherit($parent))->spawn($read, $i);
        }
        $parent->awaitCompletion(Async\timeout(600_000));
        return array_sum(Async\await_all_or_fail($coroutines));
    }),
    'context' => $crowd('A Context of 100,000', function (int $count): int {
        $context = Async\coroutine_context();
        for ($keys = [], $i = 0; $i < $count; $i++) {
            $context->set($keys[] = $i % 2 ? "key $i" : new stdClass(), $i);
        }
        return array_sum(array_map($context->get(...), $keys));
    }),
];
