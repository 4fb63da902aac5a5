<?php
// Rounds of tasks, messages and thread starts, through a pool and a thread that live from the first round to the last.

use Async\{ThreadChannel, ThreadPool};
use function Async\{await, await_all_or_fail, iterate, spawn, spawn_thread, suspend};

const TASKS = 10_000;
const MESSAGES = 10_000;
const THREADS = 100;

final class Order
{
    public ?Order $self = null;
    public function __construct(public array $lines) {}
}

function expect(mixed $wanted, mixed $actual): void
{
    $wanted === $actual or throw new UnexpectedValueException(var_export($actual, true));
}

// No two have the same key.
function payload(int $n): mixed
{
    $lines = ["key $n" => $n];
    if ($n % 1000 === 0) return $lines + ['bulk' => str_repeat('x', 300_000 + $n % 70_000)];
    if ($n % 10 !== 0) return $lines;
    $order = new Order($lines);
    return $order->self = $order;
}

function number_in(mixed $payload): int
{
    return current($payload instanceof Order ? $payload->self->lines : $payload);
}

function run_tasks(ThreadPool $pool, int $first, int $count): void
{
    for ($n = $first; $n < $first + $count; $n += 1000) {
        $futures = [];
        for ($i = $n; $i < $n + 997; $i++) $futures[] = $pool->submit(static fn($payload) => payload(number_in($payload)), payload($i));
        $futures[] = $pool->submit(eval('return static fn(int $n) => ["evaluated $n" => $n];'), $i);
        $failing = $pool->submit(static fn() => throw new LogicException("task $n"));
        $pool->submit(static fn() => await(spawn(suspend(...))))->ignore()->cancel();
        expect(range($n, $n + 997), array_map(number_in(...), await_all_or_fail($futures)));
        expect("task $n", await($failing->catch(fn(LogicException $e) => $e->getMessage())));
    }
}

function pass_messages(ThreadChannel $there, ThreadChannel $back, int $first, int $count): void
{
    $sender = spawn(function () use ($there, $first, $count) {
        for ($n = $first; $n < $first + $count / 2; $n++) $there->send(payload($n));
    });
    for ($n = $first; $n < $first + $count / 2; $n++) expect($n, number_in($back->recv()));
    await($sender);
}

// Each thread evaluates code that was never seen before and has the pool run it. Some wait for a socket, or exit.
function start_threads(ThreadPool $pool, int $first, int $count): void
{
    iterate(range($first, $first + $count - 1), function (int $n) use ($pool) {
        $thread = spawn_thread(static function () use ($pool, $n) {
            $answer = await($pool->submit(eval("return static fn() => ['thread $n' => $n];")));
            if ($n % 10 === 0) {
                [$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
                spawn(fwrite(...), $far, "$n\n");
                expect("$n\n", fgets($near));
            }
            return $n % 100 === 7 ? exit(7) : $answer;
        });
        try {
            expect(["thread $n" => $n], await($thread));
        } catch (Async\ThreadTransferException $e) {
            expect([7, 'The thread called exit() with status 7'], [$n % 100, $e->getMessage()]);
        }
    }, concurrency: 20);
}

/** @return Generator<int, array{kilobytes: int, descriptors: int}> What the process holds after each round. */
function soak(int $rounds): Generator
{
    $pool = new ThreadPool(2, 1000);
    [$there, $back] = [new ThreadChannel(1000), new ThreadChannel(1000)];
    $echo = spawn_thread(static function () use ($there, $back) { foreach ($there as $value) $back->send($value); });
    for ($round = 0; $round < $rounds; $round++) {
        run_tasks($pool, $round * TASKS, TASKS);
        pass_messages($there, $back, $round * MESSAGES, MESSAGES);
        start_threads($pool, $round * THREADS, THREADS);
        preg_match('/VmRSS:\s+(\d+)/', file_get_contents('/proc/self/status'), $resident);
        yield $round + 1 => ['kilobytes' => (int) $resident[1], 'descriptors' => count(scandir('/proc/self/fd')) - 3];
    }
    $there->close();
    await($echo);
    $pool->close();
}

// Prints the medians of each tenth of the run. Caches fill during the first half, so the fifth is what the last must match.
function stays_level(int $rounds): bool
{
    $median = function (array $values): int { sort($values); return $values[count($values) >> 1]; };
    [$tenths, $recent] = [[], []];
    echo "     tasks   messages  threads  resident kB  descriptors\n";
    foreach (soak($rounds) as $round => $recent[]) {
        if ($round !== intdiv($rounds * (count($tenths) + 1), 10)) continue;
        $tenths[] = $last = [$median(array_column($recent, 'kilobytes')), $median(array_column($recent, 'descriptors'))];
        printf("%10d %10d %8d %12d %12d\n", $round * TASKS, $round * MESSAGES, $round * THREADS, ...$last);
        $recent = [];
    }
    // Over 1,000 rounds, that is less than a byte for each task.
    $level = $last[0] - $tenths[4][0] < 4096 && $last[1] <= $tenths[4][1];
    echo $level ? "level\n" : "not level\n";
    return $level;
}
