--TEST--
A thread that is sent ever new evaluated closures keeps nothing of them, and those still held go on working
--INI--
opcache.enable=0
--FILE--
<?php
use function Async\{await, spawn_thread};

function closures(int $first): array
{
    return await(spawn_thread(static fn() => array_map(
        fn($n) => eval("return static fn() => fn() => new ArrayObject(['key $n' => $n])->getArrayCopy();"),
        range($first, $first + 49),
    )));
}

$held = closures(0)[7]();
$lowest = [PHP_INT_MAX, PHP_INT_MAX];
for ($round = 0; $round < 200; $round++) {
    foreach (closures(50 * $round) as $closure) $closure()();
    // Unused code goes in batches, so compare the low points.
    if ($round >= 20 && $round < 60) $lowest[0] = min($lowest[0], memory_get_usage());
    if ($round >= 160) $lowest[1] = min($lowest[1], memory_get_usage());
}
echo $lowest[1] - $lowest[0] < 200_000 ? 'level' : 'grew by ' . ($lowest[1] - $lowest[0]), "\n", json_encode($held()), "\n";
?>
--EXPECT--
level
{"key 7":7}
