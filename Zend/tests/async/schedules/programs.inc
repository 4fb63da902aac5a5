<?php
// Generates a program of scopes, channels, futures, resource pools, groups, timers and cancellations in one thread.

use Async\{AsyncCancellation, AsyncException, Channel, Future, FutureState, Pool, Scope, TaskGroup, TimeoutException};

use function Async\{await, await_all, await_any, delay, protect, suspend, timeout};

require_once __DIR__ . '/generator.inc';

final class Program extends GeneratedProgram
{
    // Who took each step.
    public array $steps = [];

    private Scope $root;
    private Pool $pool;
    private TaskGroup $group;
    private array $scopes = [], $channels = [], $states = [], $futures = [], $coroutines = [];
    private int $budget = 24, $serial = 0, $lives = 0;
    private array $accepted = [], $received = [], $thrown = [], $entered = [], $left = [], $ended = [];
    private array $settlements = [], $made = [], $destroyed = [], $lent = [], $lentTwice = [];

    protected function run(): void
    {
        $this->furnish();
        for ($i = 0; $i < 4; $i++) $this->start();
        for ($turns = $this->dice->below(40); $turns > 0; $turns--) $this->dice->oneIn(64) ? delay(1) : suspend();
        $this->stop();

        $this->same('messages', $this->accepted, $this->received);
        $this->same('finally blocks', $this->entered, $this->left);
        $this->same('finally handlers', array_keys($this->coroutines), $this->ended);
        $this->same('settlements', [0, 1, 2], $this->settlements);
        $this->same('exceptions', $this->thrown, array_keys($this->seen));
        $this->same('resources', $this->made, $this->destroyed);
        $this->same('loans', [], $this->lentTwice);
    }

    private function furnish(): void
    {
        $this->scopes[] = $this->root = new Scope;
        $this->root->setExceptionHandler(fn($scope, $coroutine, $error) => $this->see($error));
        $this->group = new TaskGroup(concurrency: 2, queueLimit: 1, scope: $this->root);
        $this->pool = new Pool(
            factory: function () { $this->hesitate(); return (object) ['id' => $this->made[] = ++$this->serial]; },
            destructor: function ($resource) { $this->destroyed[] = $resource->id; },
            beforeAcquire: $this->approve(...),
            beforeRelease: $this->approve(...),
            max: 1 + $this->dice->below(2),
        );
        for ($i = 0; $i < 3; $i++) {
            $this->channels[] = new Channel($this->dice->below(3));
            $this->states[] = $state = new FutureState;
            $this->futures[] = $future = new Future($state)->ignore();
            $future->finally(function () use ($i) { $this->settlements[] = $i; })->catch(fn() => null);
        }
        if ($this->fault === 'settlements') $this->futures[0]->finally(fn() => $this->settlements[] = 0)->ignore();
        if ($this->fault === 'hang') $this->root->spawn(fn() => protect(fn() => delay(100)));
    }

    // Everything must stop when told, whatever it is waiting for.
    private function stop(): void
    {
        $patience = timeout($this->fault === 'hang' ? 1 : self::PATIENCE);
        foreach ($this->channels as $channel) $channel->close();
        foreach ($this->futures as $future) $future->cancel();
        $this->group->cancel();
        $this->root->cancel();
        try {
            $this->root->awaitAfterCancellation($this->see(...), $patience);
        } finally {
            array_map($this->see(...), $this->group->getErrors());
        }
        $this->pool->close();
        foreach ($this->channels as $channel) foreach ($channel as $message) $this->received[] = $message;
        for ($i = 0; $i < 4; $i++) suspend();
        foreach ($this->coroutines as $coroutine) $this->see($coroutine->getException());
    }

    private function start(): void
    {
        if ($this->budget-- <= 0) return;
        $number = count($this->coroutines);
        $this->coroutines[] = $coroutine = $this->dice->pick($this->scopes)->spawn($this->live(...));
        if ($this->fault !== 'finally handlers') $coroutine->finally(function () use ($number) { $this->ended[] = $number; });
    }

    private function live(): void
    {
        $this->entered[] = $life = $this->lives++;
        try {
            for ($steps = 1 + $this->dice->below(8); $steps > 0; $steps--) {
                $this->steps[] = $life;
                try {
                    // A callback of PHP's own makes the wait keep its C stack.
                    $this->dice->oneIn(4) ? array_map($this->step(...), [0]) : $this->step();
                } catch (AsyncException | TimeoutException) {
                } catch (Planted $error) {
                    if ($this->fault !== 'exceptions') throw $error;
                } catch (AsyncCancellation $cancellation) {
                    $this->see($cancellation);
                    if ($this->fault === 'finally blocks') $this->left[] = $life;
                    if ($this->dice->oneIn(2)) throw $cancellation;
                }
            }
        } finally {
            $this->left[] = $life;
        }
    }

    private function step(): void
    {
        $dice = $this->dice;
        $channel = $dice->pick($this->channels);
        $token = match ($dice->below(12)) { 0, 1, 2 => $dice->pick($this->futures), 3 => timeout(1), default => null };
        $message = ++$this->serial;
        switch ($dice->below(22)) {
            case 0: case 1: case 2: $channel->send($message, $token); $this->accepted[] = $message; break;
            case 3: case 4: case 5:
                $value = $channel->recv($token);
                // A cancellation here finds the message taken and not yet handed over.
                if ($this->fault === 'messages') suspend();
                $this->received[] = $value;
                break;
            case 6: if ($channel->capacity() > 0 && $channel->sendAsync($message)) $this->accepted[] = $message; break;
            case 7: $this->start(); $this->start(); break;
            case 8: $dice->pick($this->coroutines)->cancel(); break;
            case 9: $this->scopes[] = Scope::inherit($dice->pick($this->scopes)); $this->start(); break;
            case 10: $scope = $dice->pick($this->scopes); if ($scope !== $this->root) $scope->cancel(); break;
            case 11: $dice->pick($this->states)->complete($message); break;
            case 12: await($dice->pick($this->coroutines), $token ?? $this->futures[0]); break;
            case 13: protect(fn() => suspend()); break;
            case 14: if ($dice->oneIn(2)) throw new Planted(code: $this->thrown[] = $message); break;
            case 15:
                $some = [$dice->pick($this->coroutines), $dice->pick($this->coroutines), $this->futures[1]];
                if ($dice->oneIn(2)) await_any($some, $token); else array_map($this->see(...), await_all($some, $this->futures[2])[1]);
                break;
            case 16: case 17: case 18: $this->borrow(); break;
            case 19: if ($this->budget-- > 0) $this->group->spawn($this->live(...)); break;
            case 20: delay(1); break;
            default: foreach ($channel as $value) { $this->received[] = $value; break; }
        }
    }

    private function borrow(): void
    {
        $resource = $this->dice->oneIn(4) ? $this->pool->tryAcquire() : $this->pool->acquire($this->dice->below(2));
        if (!$resource) return;
        if (isset($this->lent[$resource->id])) $this->lentTwice[] = $resource->id;
        $this->lent[$resource->id] = true;
        try {
            $this->hesitate();
        } finally {
            if ($this->fault !== 'loans') unset($this->lent[$resource->id]);
            if ($this->fault !== 'resources') $this->pool->release($resource);
        }
    }

    private function approve(): bool
    {
        $this->hesitate();
        return !$this->dice->oneIn(4);
    }

    private function hesitate(): void
    {
        if ($this->dice->oneIn(2)) suspend();
    }
}
