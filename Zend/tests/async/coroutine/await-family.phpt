--TEST--
The await functions keep keys, and lose no exception
--FILE--
<?php
use function Async\{await_all, await_all_or_fail, await_any, await_any_of, await_first_success, delay, spawn, suspend};

function jobs(): array {
    return [
        'slow' => spawn(function () { suspend(); suspend(); return 1; }),
        'bad' => spawn(fn() => throw new RuntimeException('bad')),
        'fast' => spawn(fn() => 2),
    ];
}
$show = fn(array $pair) => print json_encode([$pair[0], array_keys($pair[1])]) . "\n";
$show(await_all(jobs()));
$show(await_all(jobs(), preserveKeyOrder: false));
$show(await_all(new ArrayIterator(jobs()), fillNull: true));
$show(await_first_success(jobs()));
$show(await_any_of(1, jobs()));
echo await_any([spawn(fn() => delay(5)), spawn(fn() => 'first')]), "\n";
try {
    await_all_or_fail([spawn(fn() => throw new Exception('one')), spawn(fn() => throw new Exception('two'))]);
} catch (Exception $e) {
    echo $e->getMessage(), ' ', $e->getPrevious()->getMessage(), "\n";
}
?>
--EXPECT--
[{"slow":1,"fast":2},["bad"]]
[{"fast":2,"slow":1},["bad"]]
[{"slow":1,"bad":null,"fast":2},["bad"]]
[2,["bad"]]
[{"fast":2},["bad"]]
first
one two
