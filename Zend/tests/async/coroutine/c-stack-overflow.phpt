--TEST--
Overflowing the C stack in a coroutine is an Error
--INI--
memory_limit=512M
--FILE--
<?php
use function Async\{await, spawn};

function descend(): void { array_map(fn() => descend(), [1]); }
try { await(spawn(descend(...))); } catch (Error $e) { echo substr($e->getMessage(), 0, 23), "\n"; }
?>
--EXPECT--
Maximum call stack size
