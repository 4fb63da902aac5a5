--TEST--
A fatal error in code that a transfer runs, or beside it, ends only its thread and keeps no descriptor or memory
--INI--
display_errors=0
log_errors=0
zend.exception_ignore_args=1
--FILE--
<?php
use Async\{Future, FutureState, ThreadChannel, ThreadPool};
use function Async\{await, delay, spawn, spawn_thread, suspend};

function fail_fatally(): void { eval('function fail_fatally() {}'); }

final class Trap
{
    public function __construct(private string $when, private bool $beside) {}

    public function __serialize(): array
    {
        if ($this->when === 'packed') $this->spring();
        return [$this->when, $this->beside];
    }

    public function __unserialize(array $data): void
    {
        [$this->when, $this->beside] = $data;
        if ($this->when === 'unpacked') $this->spring();
    }

    // The error leaves this stack either by a jump, or parked for ever.
    private function spring(): void
    {
        try {
            if ($this->beside && spawn(fail_fatally(...))) delay(60_000);
        } catch (Async\AsyncException) {
            // A result is unpacked where nothing may wait.
        }
        fail_fatally();
    }
}

$ways = [
    'capture' => fn($trap) => await(spawn_thread(fn() => $trap)),
    'thread bootloader' => fn($trap) => await(spawn_thread(fn() => 1, bootloader: fn() => $trap)),
    'pool bootloader' => fn($trap) => await(new ThreadPool(1, bootloader: fn() => $trap)->submit(fn() => 1)),
    'argument' => fn($trap) => await(new ThreadPool(1)->submit(fn($first, $named) => 1, 1, named: $trap)),
    'item' => fn($trap) => new ThreadPool(1)->map([[1], $trap, [3]], fn($item) => $item),
    'callable' => fn($trap) => new ThreadPool(1)->map([1, 2], fn() => $trap),
    'streamed item' => fn($trap) => iterator_to_array(new ThreadPool(1)->stream([[1], $trap], fn($item) => $item)),
    'message' => function ($trap) { ($channel = new ThreadChannel(1))->send($trap); $channel->recv(); },
    'awaited message' => function ($trap) {
        $receiver = spawn(($channel = new ThreadChannel(1))->recv(...));
        suspend();
        $channel->send($trap);
        await($receiver);
    },
];
// These make the trap in the other thread, so that it comes back.
$waysBack = [
    'result' => fn($make) => await(spawn_thread($make)),
    'task result' => fn($make) => await(new ThreadPool(1)->submit($make)),
    'mapped result' => fn($make) => new ThreadPool(1)->map([1, 2], $make),
    'streamed result' => fn($make) => iterator_to_array(new ThreadPool(1)->stream([1, 2], $make)),
    'future' => function ($make) {
        $future = new Future($state = new FutureState);
        $thread = spawn_thread(fn() => $state->complete($make()));
        await($thread);
        await($future);
    },
    'exception' => fn($make) => await(spawn_thread(fn() => throw new class ($make()) extends Exception {
        public function __construct(public Trap $trap) {}
    })),
];
$ways = array_map(fn($way) => fn($make) => $way($make()), $ways) + $waysBack;

$round = function () use ($ways): int {
    foreach ($ways as $name => $way) foreach (['packed', 'unpacked'] as $when) foreach ([false, true] as $beside) {
        try {
            await(spawn_thread(function () use ($way, $when, $beside) {
                // An event loop gives the thread descriptors to lose.
                $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
                spawn(fn() => fwrite($pair[1], '!'));
                fread($pair[0], 1);
                $way(fn() => new Trap($when, $beside));
            }));
            echo "$name, $when: no error\n";
        } catch (Throwable $e) {
            if (!str_contains($e->getMessage(), 'Cannot redeclare')) echo "$name, $when: {$e->getMessage()}\n";
        }
    }
    return count(scandir('/proc/self/fd'));
};
$before = $round();
// The threads of the last run may still be ending.
for ($after = $round(), $tries = 0; $after > $before && $tries < 100; $tries++) {
    delay(50);
    $after = count(scandir('/proc/self/fd'));
}
echo $after > $before ? "descriptors: $before, then $after" : 'descriptors are level', "\n";
?>
--EXPECT--
descriptors are level
