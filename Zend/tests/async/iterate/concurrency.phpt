--TEST--
iterate() keeps to its limit, reads lazily, and gives each call its own coroutine
--FILE--
<?php
use function Async\{coroutine_context, iterate, suspend};
require __DIR__ . '/../attempt.inc';

function numbers() {
    for ($i = 0; $i < 6; $i++) {
        $GLOBALS['ahead'] = max($GLOBALS['ahead'], $i - $GLOBALS['done']);
        yield "k$i" => $i;
    }
}
foreach ([1, 2, 0] as $limit) {
    $ahead = $done = $active = $peak = 0;
    iterate(numbers(), function ($value, $key) use (&$active, &$peak, &$done) {
        coroutine_context()->set('mine', $key);
        $peak = max($peak, ++$active);
        suspend();
        $active--;
        $done += $key === "k$value";
    }, $limit);
    echo "limit $limit: peak $peak, read ahead $ahead, done $done\n";
}
iterate(["built-in\n"], 'print_r');
attempt(fn() => iterate([], 'print_r', -1));
?>
--EXPECT--
limit 1: peak 1, read ahead 0, done 6
limit 2: peak 2, read ahead 1, done 6
limit 0: peak 6, read ahead 5, done 6
built-in
ValueError: Async\iterate(): Argument #3 ($concurrency) must be greater than or equal to 0
