--TEST--
Coroutines that read one stream get whole lines, in the order that they asked
--FILE--
<?php
use function Async\{await, delay};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    $readers = array_map(fn() => parked(fn() => fgets($source)), [1, 2, 3]);
    foreach (["o", "ne\ntw", "o\nthree\n"] as $part) {
        fwrite($sink, $part);
        delay(1);
    }
    echo $kind, ' ', implode(' ', array_map(fn($reader) => trim(await($reader)), $readers)), "\n";
}
?>
--EXPECT--
unix one two three
tcp one two three
tls one two three
pipe one two three
