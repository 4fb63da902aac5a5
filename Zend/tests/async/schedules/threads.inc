<?php
// Generates a program of threads, a thread pool, thread channels, futures that cross, and cancellations.

use Async\{AsyncCancellation, Future, FutureState, OperationCanceledException, ThreadChannel, ThreadChannelException};
use Async\{ThreadPool, ThreadPoolException};

use function Async\{await, await_all, delay, protect, spawn, spawn_thread, suspend, timeout};

require_once __DIR__ . '/generator.inc';

// Runs in any thread, and reports what it did from its finally block.
final class Actor
{
    private array $accepted = [], $received = [], $thrown = [];

    public function __construct(
        private int $number,
        private int $seed,
        private array $channels,
        private ThreadChannel $entries,
        private ThreadChannel $reports,
        private string $fault,
    ) {}

    public function act(?FutureState $state): int
    {
        $dice = new Dice($this->seed);
        $this->reportOnce(function () use ($dice, $state) {
            for ($step = $dice->below(8); $step >= 0; $step--) {
                try {
                    $this->step($dice, $this->number * 10 + $step);
                } catch (ThreadChannelException | OperationCanceledException) {
                }
            }
            $state?->complete($this->number);
        });
        return $this->number;
    }

    private function reportOnce(Closure $work): void
    {
        try {
            $this->entries->send($this->number);
            $work();
        } finally {
            $report = [$this->number, $this->accepted, $this->received, $this->thrown];
            // There is always room, so it never waits, and so is not cancelled.
            if ($this->fault !== 'finally blocks') $this->reports->send($report);
            if ($this->fault === 'runs') $this->reports->send($report);
        }
    }

    // A thread can be cancelled at any loop or call of PHP code, so none stands between an act and its record.
    private function step(Dice $dice, int $message): void
    {
        $channel = $dice->pick($this->channels);
        $token = $dice->oneIn(3) ? timeout(1) : null;
        switch ($dice->below(12)) {
            case 0: case 1: case 2: case 3: $channel->send([$message], $token); $this->accepted[] = $message; break;
            case 4: case 5: case 6: $this->received[] = $channel->recv($token)[0]; break;
            case 7: foreach ($channel as [$this->received[]]) break; break;
            case 8: for ($i = $dice->below(300); $i > 0; $i--) str_pad($i % 2 ? "a$i" : "b$i", 9); break;
            case 9: protect(suspend(...)); break;
            case 10: if ($this->fault === 'messages') $channel->recv($token); break;
            default:
                if (!$dice->oneIn(2)) break;
                $error = new Planted("planted $message.", $message);
                $this->thrown[] = $message;
                throw $error;
        }
    }
}

final class ThreadedProgram extends GeneratedProgram
{
    private const ACTORS = 8;

    private ThreadPool $pool;
    private ThreadChannel $entries, $reports;
    private array $channels = [], $handles = [], $chores = [], $promises = [], $settlements = [];
    private int $actors = 0;

    protected function run(): void
    {
        // An error that nobody is left to await becomes a warning.
        set_error_handler(function (int $level, string $message) {
            if (!preg_match_all('/planted (\d+)\./', $message, $codes)) return false;
            foreach ($codes[1] as $code) $this->seen[$code] = true;
        });
        $dice = $this->dice;
        $this->entries = new ThreadChannel(self::ACTORS);
        $this->reports = new ThreadChannel(2 * self::ACTORS);
        $this->channels = [new ThreadChannel(1), new ThreadChannel(1 + $dice->below(3))];
        $this->pool = new ThreadPool(1 + $dice->below(2), 1, coroutine: $dice->oneIn(2), maxTasks: $dice->below(3));
        for ($steps = 6 + $dice->below(24); $steps > 0; $steps--) $this->step();
        $results = $this->stop();
        restore_error_handler();
        $this->audit($results);
    }

    private function step(): void
    {
        $dice = $this->dice;
        switch ($dice->below(16)) {
            case 0: case 1: case 2: case 3: case 4: case 5: $this->start(); break;
            case 6: case 7: if ($this->handles) $dice->pick(array_values($this->handles))->cancel(); break;
            case 8: if ($this->chores) $dice->pick($this->chores)->cancel(); break;
            case 9:
                $method = $dice->pick(['reload', 'reload', 'close', 'cancel']);
                if ($dice->oneIn(2)) $this->chores[] = spawn($this->pool->$method(...));
                break;
            case 10: if ($dice->oneIn(4)) $dice->pick($this->channels)->close(); break;
            case 11: case 12: delay(1); break;
            default: suspend();
        }
    }

    private function start(): void
    {
        if ($this->actors === self::ACTORS) return;
        $number = $this->actors++;
        $act = new Actor($number, $this->dice->below(PHP_INT_MAX), $this->channels, $this->entries, $this->reports, $this->fault)->act(...);
        switch ($this->dice->below(4)) {
            case 0: $this->watch($number, spawn($act, null)); break;
            case 1:
                $this->promises[$number] = new Future($state = new FutureState)->ignore();
                $this->watch($number, spawn_thread(static fn() => $act($state)));
                break;
            default: $this->chores[] = spawn(fn() => $this->watch($number, $this->pool->submit($act, null)));
        }
    }

    private function watch(int $number, Async\Completable $handle): void
    {
        $this->handles[$number] = $handle;
        $handle->finally(function () use ($number) { $this->settlements[] = $number; })?->ignore();
    }

    // With the channels closed, nothing has a reason to wait. Returns the results of those who had one.
    private function stop(): array
    {
        $patience = timeout(self::PATIENCE);
        foreach ($this->channels as $channel) $channel->close();
        array_map($this->see(...), await_all($this->chores, $patience)[1]);
        await(spawn($this->pool->close(...)), $patience);
        [$results, $errors] = await_all($this->handles, $patience);
        if ($this->fault !== 'exceptions') array_map($this->see(...), $errors);
        foreach (await_all($this->promises, $patience)[0] as $number => $result) $this->same('results', [$number], [$result]);
        for ($i = 0; $i < 4; $i++) suspend();
        return $results;
    }

    private function audit(array $results): void
    {
        $reported = $accepted = $received = $thrown = [];
        $this->entries->close();
        $this->reports->close();
        foreach ($this->reports as $report) {
            $reported[] = $report[0];
            array_push($accepted, ...$report[1]);
            array_push($received, ...$report[2]);
            array_push($thrown, ...$report[3]);
        }
        foreach ($this->channels as $channel) foreach ($channel as [$received[]]);

        $this->same('messages', $accepted, $received);
        $this->same('runs', array_unique($reported), $reported);
        $this->same('finally blocks', [...$this->entries], $reported);
        $this->same('results', [], array_diff_assoc($results, array_combine($reported, $reported)));
        $this->same('settlements', array_keys($this->handles), $this->settlements);
        $this->same('exceptions', $thrown, array_keys($this->seen));
    }
}
