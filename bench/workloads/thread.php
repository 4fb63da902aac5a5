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

$startRivals = fn(float $target): array => [
    new Contender('Swoole', Runtime::Swoole, fn(int $count): float => time_per_item($count, function () use ($count): int {
        $sum = new Swoole\Thread\Atomic\Long();
        for ($i = 0; $i < $count; $i++) {
            swoole_thread('answer', $i, $sum)->join();
        }
        return $sum->get();
    }), $target),
    new Contender('parallel', Runtime::Parallel, fn(int $count): float => time_per_item($count, function () use ($count): int {
        for ($sum = $i = 0; $i < $count; $i++) {
            $runtime = new parallel\Runtime();
            $sum += $runtime->run(static fn(int $number): int => $number, [$i])->value();
            $runtime->close();
        }
        return $sum;
    }), $target),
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
$streamRivals = [on_parallel($receive), $swooleStream];

return [
    'start' => new Workload('Start a thread, run a task and join', 1000, $start, $startRivals(10), headline: true),
    'cold-start' => new Workload('Start the first thread of a process', 1, $start, $startRivals(1)),
    'channel' => new Workload('Thread channel, per integer', 1_000_000, on_weft($receive), [
        on_parallel($receive, target: 3),
        $swooleStream,
    ], headline: true),
    'channel-foreach' => new Workload('Thread channel, with foreach', 1_000_000, on_weft($stream(sum_iterated(...))), $streamRivals),
    'channel-timeout' => new Workload('Thread channel, with timeouts', 1_000_000, on_weft($receiveWithTimeout), $streamRivals),
    'channel-one-core' => new Workload('Thread channel, on one core', 1_000_000, on_weft($receive), $streamRivals, onOneCore: true),
];
