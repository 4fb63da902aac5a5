--TEST--
Captures are sent once per worker, and no item sees another's writes
--FILE--
<?php
use Async\ThreadPool;
use function Async\await;

final class Tally { public int $seen = 0; }

$pool = new ThreadPool(1);
$table = range(1, 200000);
$tally = new Tally;
$task = function (Tally $item) use ($table, $tally) {
    static $calls = 0;
    $rebuilt = memory_get_peak_usage() - memory_get_usage() > 1 << 20;
    memory_reset_peak_usage();
    $own = [$table[0], ++$tally->seen, ++$item->seen, ++$calls];
    if ($item->seen > 1 || $GLOBALS['writes'] ??= false) $table[0] = -1;
    return json_encode([...$own, $GLOBALS['writes'] ? null : $rebuilt]);
};
$items = array_fill(0, 300, new Tally);
echo json_encode(array_count_values(array_slice($pool->map($items, $task), 1))), "\n";
await($pool->submit(fn() => $GLOBALS['writes'] = true));
echo json_encode(array_count_values(iterator_to_array($pool->stream(array_slice($items, 0, 20), $task)))), "\n";
?>
--EXPECT--
{"[1,1,1,1,false]":299}
{"[1,1,1,1,null]":20}
