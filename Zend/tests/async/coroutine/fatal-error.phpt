--TEST--
After a fatal error in a coroutine, shutdown functions see it and the others stay stopped
--INI--
memory_limit=16M
--FILE--
<?php
use function Async\{await, delay, spawn};

register_shutdown_function(function () {
    echo substr(error_get_last()['message'], 0, 19), "\n", await(spawn(fn() => 'still works')), "\n";
});
@$undefined;
spawn(function () { array_map(fn() => delay(1), [1]); echo "never\n"; });
spawn(fn() => str_repeat('x', 64 << 20));
delay(60_000);
?>
--EXPECTF--
Fatal error: Allowed memory size of %s
Allowed memory size
still works
