--TEST--
exit() in a coroutine ends the script and cancels the others
--FILE--
<?php
use function Async\{await, delay, spawn, suspend};

register_shutdown_function(fn() => print await(spawn(fn() => "shutdown can wait\n")));
spawn(function () { try { delay(60_000); } finally { echo "cancelled\n"; } });
spawn(function () { suspend(); exit("bye\n"); });
try { delay(60_000); } catch (Throwable) { echo "caught\n"; }
echo "never\n";
?>
--EXPECT--
bye
cancelled
shutdown can wait
