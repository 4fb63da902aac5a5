<?php
// Generates concurrent programs from a seed, and checks what must hold in every schedule.

use Async\{AsyncCancellation, AsyncException, Channel, ChannelException, Future, FutureState, Scope};
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

use function Async\{await, await_all, await_any, protect, suspend, timeout};

final class Planted extends Exception {}

final class Program
{
    private Randomizer $random;
    private Scope $root;
    private array $scopes = [], $channels = [], $states = [], $futures = [], $coroutines = [];
    private int $budget = 24, $serial = 0;
    private array $accepted = [], $received = [], $thrown = [], $seen = [], $entered = [], $left = [], $ended = [];
    private array $settlements = [];

    public function __construct(private int $seed)
    {
        $this->random = new Randomizer(new Xoshiro256StarStar($seed));
    }

    public function run(): void
    {
        $this->scopes[] = $this->root = new Scope;
        $this->root->setExceptionHandler(fn($scope, $coroutine, $error) => $this->see($error));
        for ($i = 0; $i < 3; $i++) {
            $this->channels[] = new Channel($this->below(3));
            $this->states[] = $state = new FutureState;
            $this->futures[] = $future = new Future($state)->ignore();
            $future->finally(function () use ($i) { $this->settlements[] = $i; })->catch(fn() => null);
        }
        for ($i = 0; $i < 4; $i++) $this->start();
        for ($turns = $this->below(40); $turns > 0; $turns--) suspend();

        // Everything must stop when told, whatever it is waiting for.
        foreach ($this->channels as $channel) $channel->close();
        foreach ($this->futures as $future) $future->cancel();
        $this->root->cancel();
        $this->root->awaitAfterCancellation($this->see(...), timeout(20_000));
        foreach ($this->channels as $channel) foreach ($channel as $message) $this->received[] = $message;
        for ($i = 0; $i < 4; $i++) suspend();
        foreach ($this->coroutines as $coroutine) $this->see($coroutine->getException());

        $this->same('messages', $this->accepted, $this->received);
        $this->same('finally blocks', $this->entered, $this->left);
        $this->same('finally handlers', array_keys($this->coroutines), $this->ended);
        $this->same('settlements', [0, 1, 2], $this->settlements);
        $this->same('exceptions', $this->thrown, array_keys($this->seen));
    }

    private function start(): void
    {
        if ($this->budget-- <= 0) return;
        $number = count($this->coroutines);
        $this->coroutines[] = $coroutine = $this->pick($this->scopes)->spawn($this->live(...), $number);
        $coroutine->finally(function () use ($number) { $this->ended[] = $number; });
    }

    private function live(int $number): void
    {
        $this->entered[] = $number;
        try {
            for ($steps = 1 + $this->below(8); $steps > 0; $steps--) {
                try {
                    // A callback of PHP's own makes the wait keep its C stack.
                    $this->below(4) === 0 ? array_map($this->step(...), [0]) : $this->step();
                } catch (ChannelException | AsyncException) {
                } catch (AsyncCancellation $cancellation) {
                    $this->see($cancellation);
                    if ($this->below(2) === 0) throw $cancellation;
                }
            }
        } finally {
            $this->left[] = $number;
        }
    }

    private function step(): void
    {
        $channel = $this->pick($this->channels);
        $token = $this->below(4) === 0 ? $this->pick($this->futures) : null;
        $message = ++$this->serial;
        switch ($this->below(17)) {
            case 0: case 1: case 2: $channel->send($message, $token); $this->accepted[] = $message; break;
            case 3: case 4: case 5: $value = $channel->recv($token); $this->received[] = $value; break;
            case 6: if ($channel->capacity() > 0 && $channel->sendAsync($message)) $this->accepted[] = $message; break;
            case 7: $this->start(); $this->start(); break;
            case 8: $this->pick($this->coroutines)->cancel(); break;
            case 9: $this->scopes[] = Scope::inherit($this->pick($this->scopes)); $this->start(); break;
            case 10: $scope = $this->pick($this->scopes); if ($scope !== $this->root) $scope->cancel(); break;
            case 11: $this->pick($this->states)->complete($message); break;
            case 12: await($this->pick($this->coroutines), $token ?? $this->futures[0]); break;
            case 13: protect(fn() => suspend()); break;
            case 14: if ($this->below(2) === 0) throw new Planted(code: $this->thrown[] = $message); break;
            case 15:
                $some = [$this->pick($this->coroutines), $this->pick($this->coroutines), $this->futures[1]];
                if ($this->below(2) === 0) await_any($some, $token); else array_map($this->see(...), await_all($some, $this->futures[2])[1]);
                break;
            default: foreach ($channel as $value) { $this->received[] = $value; break; }
        }
    }

    private function see(?Throwable $error): void
    {
        for (; $error; $error = $error->getPrevious()) {
            if ($error instanceof Planted) $this->seen[$error->getCode()] = true;
            elseif ($error instanceof Error) echo "seed $this->seed: $error\n";
        }
    }

    private function same(string $what, array $expected, array $actual): void
    {
        sort($expected);
        sort($actual);
        if ($expected !== $actual) echo "seed $this->seed: $what ", json_encode([$expected, $actual]), "\n";
    }

    private function below(int $limit): int { return $this->random->getInt(0, $limit - 1); }
    private function pick(array $choices): mixed { return $choices[$this->below(count($choices))]; }
}
