<?php
// Channels between coroutines.

declare(strict_types=1);

namespace Bench;

use Async\Channel;
use Closure;
use Revolt\EventLoop;
use SplQueue;
use Swoole;

use function Async\{spawn, timeout};

require_once __DIR__ . '/../lib/coroutines.php';

// Under a callback of PHP's own, a waiting coroutine has C frames to keep.
$direct = fn(Closure $loop): mixed => $loop();
$underCallback = fn(Closure $loop): mixed => array_map($loop, [null])[0];

// As deep as a framework's calls go.
$nested = function (Closure $loop, int $depth = 100) use (&$nested): mixed {
    return $depth === 0 ? $loop() : $nested($loop, $depth - 1);
};

$roundTrip = fn(Closure $call): Closure => in_coroutine(function (int $count) use ($call): float {
    [$there, $back] = [new Channel(), new Channel()];
    spawn($call, static function () use ($count, $there, $back): void {
        for ($i = 0; $i < $count; $i++) {
            $back->send($there->recv());
        }
    });
    return time_per_item($count, fn(): int => $call(static function () use ($count, $there, $back): int {
        for ($sum = $i = 0; $i < $count; $i++) {
            $there->send($i);
            $sum += $back->recv();
        }
        return $sum;
    }));
});

// As in a server, some other coroutine is waiting for a socket.
$besideSocket = fn(Closure $work): Closure => function (int $count) use ($work): float {
    [$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    spawn(fgets(...), $near);
    $figure = $work($count);
    fclose($far);
    return $figure;
};

// What no scheduler can go below: the same four calls, none of which has to wait.
$roundTripFloor = fn(int $count): float => time_per_item($count, static function () use ($count): int {
    [$there, $back] = [new Channel(1), new Channel(1)];
    for ($sum = $i = 0; $i < $count; $i++) {
        $there->send($i);
        $back->send($there->recv());
        $sum += $back->recv();
    }
    return $sum;
});

$roundTripWithTimeout = in_coroutine(function (int $count): float {
    [$there, $back] = [new Channel(), new Channel()];
    spawn(static function () use ($count, $there, $back): void {
        for ($i = 0; $i < $count; $i++) {
            $back->send($there->recv(timeout(60_000)));
        }
    });
    return time_per_item($count, static function () use ($count, $there, $back): int {
        for ($sum = $i = 0; $i < $count; $i++) {
            $there->send($i);
            $sum += $back->recv(timeout(60_000));
        }
        return $sum;
    });
});

// Neither a callback nor depth costs Swoole anything: its coroutines always keep their C stacks.
$swooleRoundTrip = fn(float $timeout): Closure => function (int $count) use ($timeout): float {
    [$there, $back] = [new Swoole\Coroutine\Channel(), new Swoole\Coroutine\Channel()];
    Swoole\Coroutine::create(static function () use ($count, $there, $back, $timeout): void {
        for ($i = 0; $i < $count; $i++) {
            $back->push($there->pop($timeout));
        }
    });
    return time_per_item($count, static function () use ($count, $there, $back, $timeout): int {
        for ($sum = $i = 0; $i < $count; $i++) {
            $there->push($i);
            $sum += $back->pop($timeout);
        }
        return $sum;
    });
};

const CHANNEL_CAPACITY = 1024;

$buffered = fn(Closure $consume): Closure => in_coroutine(function (int $count) use ($consume): float {
    $channel = new Channel(CHANNEL_CAPACITY);
    spawn(static function () use ($count, $channel): void {
        for ($i = 0; $i < $count; $i++) {
            $channel->send($i);
        }
        $channel->close();
    });
    return time_per_item($count, fn(): int => $consume($channel, $count));
});

$swooleBuffered = function (int $count): float {
    $channel = new Swoole\Coroutine\Channel(CHANNEL_CAPACITY);
    return time_per_item($count, static function () use ($count, $channel): int {
        Swoole\Coroutine::create(static function () use ($count, $channel): void {
            for ($i = 0; $i < $count; $i++) {
                $channel->push($i);
            }
        });
        for ($sum = $i = 0; $i < $count; $i++) {
            $sum += $channel->pop();
        }
        return $sum;
    });
};

/** The least that a bounded channel on Revolt can be: one sender, one receiver, no closing. */
final class RevoltQueue
{
    private ?EventLoop\Suspension $waiter = null;

    public function __construct(private readonly SplQueue $items = new SplQueue()) {}

    public function send(int $item): void
    {
        if (\count($this->items) === CHANNEL_CAPACITY) {
            $this->changeSides();
        }
        $this->items[] = $item;
    }

    public function recv(): int
    {
        if ($this->items->isEmpty()) {
            $this->changeSides();
        }
        return $this->items->dequeue();
    }

    public function finish(): void
    {
        $this->waiter?->resume();
    }

    private function changeSides(): void
    {
        $this->waiter?->resume();
        ($this->waiter = EventLoop::getSuspension())->suspend();
    }
}

$revoltBuffered = function (int $count): float {
    $queue = new RevoltQueue();
    EventLoop::queue(static function () use ($count, $queue): void {
        for ($i = 0; $i < $count; $i++) {
            $queue->send($i);
        }
        $queue->finish();
    });
    return time_per_item($count, fn(): int => sum_received($queue, $count));
};

return [
    'round-trip' => new Workload('Channel round trip', 1_000_000, $roundTrip($direct), [
        swoole_coroutines($swooleRoundTrip(-1), target: 3),
        new Contender('the calls alone', Runtime::Weft, $roundTripFloor, target: null),
    ], headline: true),
    'round-trip-jit' => new Workload('Channel round trip, with JIT', 1_000_000, $roundTrip($direct), [
        swoole_coroutines($swooleRoundTrip(-1)),
    ], withJit: true),
    'callback' => new Workload('Channel round trip, under a callback', 1_000_000, $roundTrip($underCallback), [
        swoole_coroutines($swooleRoundTrip(-1)),
    ]),
    'deep' => new Workload('Channel round trip, 100 calls deep', 1_000_000, $roundTrip($nested), [
        swoole_coroutines($swooleRoundTrip(-1)),
    ]),
    'beside-socket' => new Workload('Channel round trip, beside a socket', 1_000_000, $besideSocket($roundTrip($direct)), [
        swoole_coroutines($swooleRoundTrip(-1)),
    ]),
    'round-trip-timeout' => new Workload('Channel round trip, with timeouts', 500_000, $roundTripWithTimeout, [
        swoole_coroutines($swooleRoundTrip(60)),
    ]),
    'buffered' => new Workload('Buffered channel, per message', 3_000_000, $buffered(sum_received(...)), [
        swoole_coroutines($swooleBuffered, target: 4),
        new Contender('Revolt', Runtime::Revolt, $revoltBuffered, target: 2),
    ], headline: true),
    'foreach' => new Workload('Buffered channel, with foreach', 3_000_000, $buffered(sum_iterated(...)), [
        swoole_coroutines($swooleBuffered),
        new Contender('Revolt', Runtime::Revolt, $revoltBuffered),
    ]),
];
