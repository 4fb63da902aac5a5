--TEST--
After a fatal error, a shutdown function can use a stream that a coroutine was waiting on
--FILE--
<?php
use function Async\{spawn};

require __DIR__ . '/io.inc';

[$near, $far] = unix_pair();
register_shutdown_function(function () use ($near, $far) {
    fwrite($far, "still usable\n");
    echo fgets($near);
    var_dump(fclose($near), stream_get_contents($far));
});
$readers = [parked(fn() => stream_get_contents($near)), parked(fn() => fgets($near))];
spawn(fn() => eval('function twice() {} function twice() {}'));
?>
--EXPECTF--
Fatal error: Cannot redeclare function twice() %s
still usable
bool(true)
string(0) ""
