<?php
// What the generated programs share: choices that follow from a seed, and the checks on what happened.

use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

final class Planted extends Exception {}

final class Dice
{
    private Randomizer $random;

    public function __construct(int $seed)
    {
        $this->random = new Randomizer(new Xoshiro256StarStar($seed));
    }

    public function below(int $limit): int { return $this->random->getInt(0, $limit - 1); }
    public function oneIn(int $chances): bool { return $this->below($chances) === 0; }
    public function pick(array $choices): mixed { return $choices[$this->below(count($choices))]; }
}

abstract class GeneratedProgram
{
    // Only a hang lasts this long.
    protected const PATIENCE = 50_000;

    protected Dice $dice;
    protected array $seen = [];
    private array $violations = [];

    // With $fault, the program itself breaks that promise, as a faulty engine would.
    public function __construct(protected int $seed, protected string $fault = '')
    {
        $this->dice = new Dice($seed);
    }

    abstract protected function run(): void;

    // Returns the broken promises, each with its evidence.
    public function check(?int $schedule = null): array
    {
        // Only debug builds know this setting.
        ini_set('async.schedule_seed', $schedule ?? $this->seed);
        try {
            $this->run();
        } catch (Async\OperationCanceledException $error) {
            $this->violations['hang'] = "at line {$error->getLine()}";
        }
        return $this->violations;
    }

    public static function checkMany(int $count, int $first = 1): void
    {
        for ($done = 0; $done < $count; $done++) {
            $seed = $first + $done;
            foreach (new static($seed)->check() as $promise => $evidence) echo "seed $seed: $promise $evidence\n";
            if ($done % 50 === 0) gc_collect_cycles();
            if ($done === 100) $settled = memory_get_usage();
        }
        gc_collect_cycles();
        echo memory_get_usage() - ($settled ?? PHP_INT_MAX) < 1 << 20 ? 'level' : 'grew', "\n";
        echo count(Async\get_coroutines()), " coroutine\n";
    }

    protected function see(?Throwable $error): void
    {
        for (; $error; $error = $error->getPrevious()) {
            if ($error instanceof Async\RemoteException) $this->see($error->getRemoteException());
            if ($error instanceof Async\CompositeException) array_map($this->see(...), $error->getExceptions());
            if ($error instanceof Planted) $this->seen[$error->getCode()] = true;
            if ($error instanceof Error || $error instanceof Async\ThreadTransferException) $this->violations['error'] = "$error";
        }
    }

    protected function same(string $promise, array $expected, array $actual): void
    {
        sort($expected);
        sort($actual);
        if ($expected !== $actual) $this->violations[$promise] = json_encode([$expected, $actual]);
    }
}
