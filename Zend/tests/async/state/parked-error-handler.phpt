--TEST--
An error handler that waits stays in force, and one set in a coroutine passes to its children
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn, suspend};

set_error_handler(function ($level, $message) { suspend(); echo "application: $message\n"; });
await_all_or_fail([spawn(fn() => trigger_error('one')), spawn(fn() => trigger_error('two'))]);
await(spawn(function () {
    set_error_handler(fn($level, $message) => print "own: $message\n");
    $child = spawn(fn() => trigger_error('three'));
    restore_error_handler();
    await($child);
    trigger_error('four');
}));
trigger_error('five');
restore_error_handler();
await(spawn(fn() => trigger_error('six')));
?>
--EXPECTF--
application: one
application: two
own: three
application: four
application: five

Notice: six in %s
