--TEST--
stream() yields finished items while its source waits
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

$pool = new ThreadPool(2);
$source = new ThreadChannel(1);
$source->send(1);
foreach ($pool->stream($source, fn($n) => $n * 3) as $value) {
    echo $value, "\n";
    $value < 20 ? $source->send($value) : $source->close();
}
?>
--EXPECT--
3
9
27
