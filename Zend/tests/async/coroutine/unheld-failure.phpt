--TEST--
An exception that nobody can await cancels everything and is fatal
--FILE--
<?php
use function Async\{delay, spawn};

register_shutdown_function(fn() => print "\nshutdown\n");
spawn(function () { try { delay(60_000); } finally { echo "other cleaned up\n"; } });
spawn(fn() => throw new DomainException('lost?'));
try { delay(60_000); } finally { echo "main cleaned up\n"; }
?>
--EXPECTF--
main cleaned up
other cleaned up

Fatal error: Uncaught DomainException: lost? in %s
Stack trace:
#0 [internal function]: {closure:%s}()
#1 {main}
  thrown in %s

shutdown
