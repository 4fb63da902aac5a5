--TEST--
Under a seeded mix of results, errors, exits, cancellations and reloads, each task gets its own answer
--INI--
display_errors=0
log_errors=0
--FILE--
<?php
use Async\ThreadPool;
use function Async\{await, delay, spawn};

mt_srand(7);
foreach ([[], ['coroutine' => true, 'concurrency' => 3], ['coroutine' => true], ['maxTasks' => 5]] as $options) {
    $pool = new ThreadPool(3, 4, ...$options);
    $tasks = [];
    for ($id = 0; $id < 600; $id++) {
        $kind = ['return', 'return', 'yield', 'throw', 'exit', 'spin', 'sleep'][mt_rand(0, 6)];
        $future = $pool->submit(static fn() => match ($kind) {
            'return' => $id,
            'yield' => await(spawn(fn() => $id)),
            'throw' => throw new LogicException("$id"),
            'exit' => exit($id),
            'spin' => (function () { while (true) {} })(),
            'sleep' => delay(600000),
        });
        if (mt_rand(0, 3) === 0) usleep(50);
        if ($kind === 'spin' || $kind === 'sleep') $future->cancel();
        if ($id % 100 === 99) $pool->reload();
        $tasks[] = [$kind, $future];
    }
    $wrong = 0;
    foreach ($tasks as $id => [$kind, $future]) {
        try {
            $answer = (string) await($future);
        } catch (Throwable $e) {
            $answer = $e->getMessage();
        }
        $wrong += $answer !== match ($kind) {
            'exit' => "The task called exit() with status $id",
            'spin', 'sleep' => 'Future has been cancelled',
            default => "$id",
        };
    }
    $pool->close();
    echo "$wrong wrong, {$pool->getCompletedCount()} completed\n";
}
?>
--EXPECT--
0 wrong, 600 completed
0 wrong, 600 completed
0 wrong, 600 completed
0 wrong, 600 completed
