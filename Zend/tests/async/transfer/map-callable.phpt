--TEST--
Each item of map() sees the callable as it was sent, without a new copy of its arrays
--FILE--
<?php
require __DIR__ . "/crossing.inc";

final class Tally { public int $count = 0; public function __construct(public array $table) {} }
enum Kind { case Plain; }

$table = array_map(fn($i) => [Kind::Plain, "entry $i"], range(0, 19_999));
$tally = new Tally($table);
$mixed = ['again' => $tally, 'log' => new ArrayObject, 'table' => $table];
$pool = new Async\ThreadPool(1);

$seen = $pool->map([1, 2, 3], function () use ($table, $tally, $mixed) {
    static $calls = 0;
    $state = [++$calls, ++$tally->count, $mixed['again']->count, count($mixed['log']), $tally->table[0][1], $table[0][1]];
    $mixed['log'][] = $tally->table[0][1] = $table[0][1] = 'changed';
    return implode(',', $state);
});
echo implode("\n", $seen), "\n";

// Keeping every item's captures alive shows whether they are copies.
$usage = $pool->map(range(1, 20), function () use ($tally, $mixed) {
    $GLOBALS['kept'][] = [$tally, $mixed];
    return memory_get_usage();
});
check('arrays are shared', $usage[19] - $usage[0] < 100_000);
$pool->close();
?>
--EXPECT--
1,1,1,0,entry 0,entry 0
1,1,1,0,entry 0,entry 0
1,1,1,0,entry 0,entry 0
arrays are shared
