--TEST--
Waits at any depth keep a C stack only under a callback, however the two kinds alternate
--FILE--
<?php
use function Async\{await_all_or_fail, runtime_stats, spawn, suspend};

function down(int $depth, Closure $then): int {
    return $depth === 0 ? $then() : down($depth - 1, $then) + 1;
}

function pause(): int {
    suspend();
    return 1;
}

function crowd(Closure $task): string {
    return implode(array_unique(await_all_or_fail(array_map(fn() => spawn($task), range(1, 50)))));
}

echo crowd(fn() => down(1000, fn() => pause() + pause())), "\n";
$parksCheaply = ini_get('async.cheap_parking') && !ini_get('opcache.enable_cli');
var_dump(runtime_stats()['fiber_pool_capacity'] < 50 === $parksCheaply);

// The frames under the callback come to lie where plain ones have just been.
echo crowd(fn() => down(20, function () {
    for ($sum = $depth = 0; $depth < 20; $depth++) {
        $sum += down($depth, pause(...));
        $sum += array_sum(array_map(fn($extra) => down($depth + $extra, pause(...)), [0, 1]));
        $sum += iterator_to_array((fn() => yield down($depth, pause(...)))())[0];
    }
    return $sum;
})), "\n";
?>
--EXPECT--
1002
bool(true)
880
