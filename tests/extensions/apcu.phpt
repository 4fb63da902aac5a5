--TEST--
APCu is one store for every thread, and its entry callbacks may wait
--INI--
extension=apcu
apc.enable_cli=1
--FILE--
<?php
use Async\ThreadPool;
use function Async\{await, await_all_or_fail, delay, spawn, spawn_thread};

final class Price
{
    public function __construct(public readonly int $cents) {}
}

apcu_store(['hits' => 0, 'price' => new Price(250)]);
$pool = new ThreadPool(4);
$sums = $pool->map(range(1, 8), function (int $n): int {
    for ($sum = $round = 0; $round < 2000; $round++) {
        apcu_inc('hits');
        apcu_store("row $n", ["key $round" => [$n, $round]]);
        $sum += apcu_fetch('price')->cents;
    }
    return $sum;
});
$pool->close();
echo apcu_fetch('hits'), ' ', array_sum($sums), ' ', json_encode(apcu_fetch('row 8')), "\n";

$slowly = fn(int $n) => spawn(apcu_entry(...), "entry $n", function () use ($n) {
    delay($n);
    return $n * $n;
});
echo json_encode(await_all_or_fail([$slowly(1), $slowly(3), $slowly(2)])), "\n";
// The lock has been given back.
echo await(spawn_thread(fn() => apcu_entry('entry 3', fn() => 'missing'))), "\n";
?>
--EXPECT--
16000 4000000 {"key 1999":[8,1999]}
[1,9,4]
9
