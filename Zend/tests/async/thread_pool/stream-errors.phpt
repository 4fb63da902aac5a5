--TEST--
An error of an item or of the source comes after the results before it, and dropping a stream stops its work
--FILE--
<?php
use Async\ThreadPool;

$pool = new ThreadPool(2);
$failing = function () {
    yield from [1, 2];
    throw new LogicException('source failed');
};
$streams = [
    $pool->stream([1, 2, 0, 4], fn($n) => intdiv(4, $n)),
    $pool->stream($failing(), fn($n) => $n),
    $pool->stream([1, STDIN], fn($n) => $n),
];
foreach ($streams as $stream) {
    try {
        foreach ($stream as $value) echo $value, ' ';
    } catch (Throwable $e) {
        echo $e::class, ' ', json_encode($stream->valid()), "\n";
    }
}

foreach ($pool->stream(range(0, 99), fn($n) => $n ? sleep(600) : 'first') as $value) break;
$pool->close();
echo "$value, and the rest stopped\n";
?>
--EXPECT--
4 2 DivisionByZeroError false
1 2 LogicException false
1 Async\ThreadTransferException false
first, and the rest stopped
