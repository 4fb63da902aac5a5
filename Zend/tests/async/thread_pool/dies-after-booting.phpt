--TEST--
A worker that dies each time that it has booted closes the pool, and is not replaced for ever
--INI--
display_errors=0
log_errors=0
--FILE--
<?php
use function Async\{await, spawn};

$pool = new Async\ThreadPool(1, bootloader: fn() => spawn(fn() => throw new LogicException('no database')) && true);
try {
    await($pool->submit(fn() => 1));
} catch (Async\ThreadTransferException $e) {
    echo strtok($e->getMessage(), "\n"), "\n";
}
var_dump($pool->isClosed());
?>
--EXPECTF--
The bootloader ended with a fatal error: Uncaught LogicException: no database in %s
bool(true)
