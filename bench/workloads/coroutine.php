<?php
// Starting, parking and joining coroutines.

declare(strict_types=1);

namespace Bench;

use Async\Channel;
use stdClass;
use Swoole;

use function Async\{await, delay, spawn, suspend};

require_once __DIR__ . '/../lib/coroutines.php';

$spawn = fn(int $count): float => time_per_item($count, function () use ($count): int {
    $task = static fn(int $number): int => $number;
    for ($sum = $i = 0; $i < $count; $i++) {
        $sum += await(spawn($task, $i));
    }
    return $sum;
});

// Swoole runs a new coroutine at once, so one that never waits needs no join.
$swooleSpawn = fn(int $count): float => time_per_item($count, function () use ($count): int {
    $task = static function (int $number) use (&$sum): void {
        $sum += $number;
    };
    for ($sum = $i = 0; $i < $count; $i++) {
        Swoole\Coroutine::create($task, $i);
    }
    return $sum;
});

// What no scheduler can go below: the same calls from PHP and one object for the handle, with no coroutine.
$spawnFloor = fn(int $count): float => time_per_item($count, function () use ($count): int {
    $task = static fn(int $number): int => $number;
    for ($sum = $i = 0; $i < $count; $i++) {
        new stdClass();
        $sum += \abs(\intdiv($task($i), 1));
    }
    return $sum;
});

$suspended = in_batches(1000, function (int $first, int $end): int {
    $task = static function (int $number): int {
        suspend();
        return $number;
    };
    for ($coroutines = [], $i = $first; $i < $end; $i++) {
        $coroutines[] = spawn($task, $i);
    }
    $sum = 0;
    foreach ($coroutines as $coroutine) {
        $sum += await($coroutine);
    }
    return $sum;
});

$swooleSuspended = in_batches(1000, function (int $first, int $end): int {
    $sum = 0;
    $task = static function (int $number) use (&$sum): void {
        Swoole\Coroutine::yield();
        $sum += $number;
    };
    for ($ids = [], $i = $first; $i < $end; $i++) {
        $ids[] = Swoole\Coroutine::create($task, $i);
    }
    foreach ($ids as $id) {
        Swoole\Coroutine::resume($id);
    }
    return $sum;
});

$parked = function (int $count): float {
    $channel = new Channel();
    $sum = 0;
    $task = static function () use ($channel, &$sum): void {
        $sum += $channel->recv();
    };
    $before = resident_bytes();
    for ($i = 0; $i < $count; $i++) {
        $last = spawn($task);
    }
    suspend();
    $bytes = resident_bytes() - $before;
    check($last->isStarted(), true);
    for ($i = 0; $i < $count; $i++) {
        $channel->send($i);
    }
    await($last);
    check($sum, sum_below($count));
    return $bytes / $count;
};

// A million would take ten gigabytes.
$swooleParked = function (int $count): float {
    $count = min($count, 100_000);
    $channel = new Swoole\Coroutine\Channel();
    $sum = 0;
    $task = static function () use ($channel, &$sum): void {
        $sum += $channel->pop();
    };
    $before = resident_bytes();
    for ($i = 0; $i < $count; $i++) {
        Swoole\Coroutine::create($task);
    }
    $bytes = resident_bytes() - $before;
    for ($i = 0; $i < $count; $i++) {
        $channel->push($i);
    }
    check($sum, sum_below($count));
    return $bytes / $count;
};

// Each sleeps long enough for all to be asleep at once.
$sleeping = function (int $count): float {
    $sum = 0;
    $task = static function (int $number) use ($count, &$sum): void {
        delay(intdiv($count, 100) + 1);
        $sum += $number;
    };
    $start = cpu_time();
    for ($i = 0; $i < $count; $i++) {
        $last = spawn($task, $i);
    }
    await($last);
    check($sum, sum_below($count));
    return cpu_time() - $start;
};

$swooleSleeping = function (int $count): float {
    $done = new Swoole\Coroutine\Channel();
    $sum = $woken = 0;
    $task = static function (int $number) use ($count, $done, &$sum, &$woken): void {
        Swoole\Coroutine::sleep((intdiv($count, 100) + 1) / 1000);
        $sum += $number;
        ++$woken === $count && $done->push(true);
    };
    $start = cpu_time();
    for ($i = 0; $i < $count; $i++) {
        Swoole\Coroutine::create($task, $i);
    }
    $done->pop();
    check($sum, sum_below($count));
    return cpu_time() - $start;
};

return [
    'spawn' => new Workload('Spawn and join a coroutine', 1_000_000, in_coroutine($spawn), [
        swoole_coroutines($swooleSpawn, target: 4),
        new Contender('the calls alone', Runtime::Weft, $spawnFloor, target: null),
    ], headline: true),
    'spawn-from-main' => new Workload('Spawn and join, from the main script', 1_000_000, $spawn, [
        swoole_coroutines($swooleSpawn),
    ]),
    'spawn-jit' => new Workload('Spawn and join, with JIT', 1_000_000, in_coroutine($spawn), [
        swoole_coroutines($swooleSpawn),
    ], withJit: true),
    'suspended' => new Workload('Spawn and join, 1,000 suspended at once', 200_000, in_coroutine($suspended), [
        swoole_coroutines($swooleSuspended, target: 10),
    ], headline: true),
    'suspended-jit' => new Workload('1,000 suspended at once, with JIT', 200_000, in_coroutine($suspended), [
        swoole_coroutines($swooleSuspended),
    ], withJit: true),
    'parked' => new Workload('Memory per coroutine, a million parked', 1_000_000, in_coroutine($parked), [
        swoole_coroutines($swooleParked, target: null),
    ], Unit::Bytes, limit: 1400, headline: true),
    'sleeping' => new Workload('100,000 sleeping coroutines, CPU', 100_000, in_coroutine($sleeping), [
        swoole_coroutines($swooleSleeping, target: 6),
    ], headline: true),
];
