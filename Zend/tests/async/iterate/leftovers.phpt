--TEST--
What the callbacks spawn is cancelled or waited for, and its exception reaches the caller
--FILE--
<?php
use Async\AsyncCancellation;
use function Async\{iterate, spawn, suspend};
require __DIR__ . '/../attempt.inc';

$leave = fn() => spawn(function () {
    try { for ($i = 0; $i < 10; $i++) suspend(); echo "finished\n"; } catch (AsyncCancellation) { echo "cancelled\n"; }
});
iterate([1], $leave);
iterate([1], $leave, cancelPending: false);
attempt(fn() => iterate([1], function () { spawn(fn() => throw new LogicException('stray')); }, cancelPending: false));
?>
--EXPECT--
cancelled
finished
LogicException: stray
