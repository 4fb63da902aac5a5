--TEST--
Large writes to one stream never interleave, and its reader is not held up by them
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    $writers = array_map(fn($letter) => spawn(fn() => fwrite($sink, str_repeat($letter, 3_000_000) . "\n")), ['a', 'b', 'c']);
    $reader = spawn(fn() => array_map(fn() => count_chars(trim(fgets($source)), 3), $writers));
    echo $kind, ' ', implode(await($reader)), ' ', array_sum(await_all_or_fail($writers)), "\n";
}
?>
--EXPECT--
unix abc 9000003
tcp abc 9000003
tls abc 9000003
pipe abc 9000003
