--TEST--
map() keeps keys and order, whichever item finishes first and however many there are
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

$pool = new ThreadPool(2);
$baton = new ThreadChannel(1);
echo json_encode($pool->map(['slow' => 1, 7 => 2], fn($n) => $n === 1 ? $baton->recv() : $baton->send('after') ?? 'before')), "\n";

mt_srand(1);
foreach ([0, 1, 2, 63, 1000, 100000] as $size) {
    $items = array_map(fn($n) => [$n, "item $n, which is long", null, [$n]][mt_rand(0, 3)], $size ? range(1, $size) : []);
    if ($size === 1000) unset($items[5], $items[999]);
    var_dump($pool->map($items, json_encode(...)) === array_map(json_encode(...), $items));
}

// Slow items are spread over the workers, even in the middle of a long run of quick ones.
$results = $pool->map(range(0, 19999), function ($n) {
    if ($n >= 10000 && $n < 10006) usleep(30000);
    return $n >= 10000 && $n < 10006 ? readlink('/proc/thread-self') : null;
});
echo 'slow items were shared by ', count(array_unique(array_filter($results))), " workers\n";
?>
--EXPECT--
{"slow":"after","7":"before"}
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
slow items were shared by 2 workers
