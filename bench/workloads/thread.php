<?php
// Starting threads, and streaming integers between them.

declare(strict_types=1);

namespace Bench;

use Closure;
use parallel;
use Swoole;

use function Async\{await, spawn_thread, timeout};

require_once __DIR__ . '/../lib/threads.php';

$start = fn(int $count): float => time_per_item($count, function () use ($count): int {
    for ($sum = $i = 0; $i < $count; $i++) {
        $sum += await(spawn_thread(static fn(): int => $i));
    }
    return $sum;
});

$swooleStart = fn(int $count): float => time_per_item($count, function () use ($count): int {
    $sum = new Swoole\Thread\Atomic\Long();
    for ($i = 0; $i < $count; $i++) {
        swoole_thread('answer', $i, $sum)->join();
    }
    return $sum->get();
});

$parallelStart = fn(int $count): float => time_per_item($count, function () use ($count): int {
    for ($sum = $i = 0; $i < $count; $i++) {
        $runtime = new parallel\Runtime();
        $sum += $runtime->run(static fn(int $number): int => $number, [$i])->value();
        $runtime->close();
    }
    return $sum;
});

$startRivals = fn(float $target): array => [
    new Contender('Swoole', Runtime::Swoole, $swooleStart, $target),
    new Contender('parallel', Runtime::Parallel, $parallelStart, $target),
];

$stream = fn(Closure $consume): Closure => function (Worker $worker, int $count) use ($consume): float {
    [$go, $numbers] = [$worker->channel(1), $worker->channel(1024)];
    $worker->start(static fn(): bool => true)();
    $finished = $worker->start(static function ($go, $numbers, int $count): bool {
        $go->recv();
        for ($i = 0; $i < $count; $i++) {
            $numbers->send($i);
        }
        $numbers->close();
        return true;
    }, $go, $numbers, $count);
    $time = time_per_item($count, function () use ($go, $numbers, $count, $consume): int {
        $go->send(true);
        return $consume($numbers, $count);
    });
    $finished();
    return $time;
};

$swooleStream = new Contender('Swoole', Runtime::Swoole, function (int $count): float {
    [$go, $numbers] = [new Swoole\Thread\Queue(), new Swoole\Thread\Queue()];
    $thread = swoole_thread('count', $go, $numbers, $count);
    $time = time_per_item($count, function () use ($go, $numbers, $count): int {
        $go->push(true, Swoole\Thread\Queue::NOTIFY_ONE);
        for ($sum = $i = 0; $i < $count; $i++) {
            $sum += $numbers->pop(-1);
        }
        return $sum;
    });
    $thread->join();
    return $time;
});

$receive = $stream(sum_received(...));
$receiveWithTimeout = $stream(function (object $numbers, int $count): int {
    for ($sum = $i = 0; $i < $count; $i++) {
        $sum += $numbers->recv(timeout(60_000));
    }
    return $sum;
});
$channel = fn(string $how, Closure $work, float $target = 1, bool ...$flags): Workload => new Workload(
    "Thread channel, $how",
    1_000_000,
    on_weft($work),
    [on_parallel($receive, $target), $swooleStream],
    ...$flags,
);

return [
    'start' => new Workload('Start a thread, run a task and join', 1000, $start, $startRivals(10), headline: true),
    'cold-start' => new Workload('Start the first thread of a process', 1, $start, $startRivals(1)),
    'channel' => $channel('per integer', $receive, target: 3, headline: true),
    'channel-foreach' => $channel('with foreach', $stream(sum_iterated(...))),
    'channel-timeout' => $channel('with timeouts', $receiveWithTimeout),
    'channel-one-core' => $channel('on one core', $receive, onOneCore: true),
];
