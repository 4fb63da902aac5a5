--TEST--
stream() keeps keys, bounds the work in flight, and yields in order or as items finish
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

$pool = new ThreadPool(2, 6);
$pulled = 0;
$endless = function () use (&$pulled) {
    while (true) yield [$pulled] => $pulled++;
};
$taken = $most = 0;
foreach ($pool->stream($endless(), fn($n) => $n * 2) as $key => $value) {
    if ($key !== [$taken] || $value !== $taken * 2) echo "wrong at $taken\n";
    $most = max($most, $pulled - $taken);
    if (++$taken === 2000) break;
}
echo 'at most 9 ahead: ', json_encode($most <= 9), "\n";

$baton = new ThreadChannel(1);
$stream = $pool->stream(['slow' => 1, 'quick' => 2], fn($n) => $n === 1 ? $baton->recv() : 'at once', ordered: false);
var_dump($stream instanceof Iterator);
foreach ($stream as $key => $value) {
    echo "$key: $value\n";
    $baton->send('released');
}
var_dump($stream->valid(), $stream->current(), iterator_to_array($pool->stream([], fn() => 1)));
?>
--EXPECT--
at most 9 ahead: true
bool(true)
quick: at once
slow: released
bool(false)
NULL
array(0) {
}
