--TEST--
A set gives each outcome to exactly one taker, and none to a taker who has given up
--FILE--
<?php
use Async\{Channel, OperationCanceledException, TaskSet};
use function Async\{await, await_all_or_fail, spawn, suspend, timeout};
require __DIR__ . '/../attempt.inc';

$gate = new Channel();
$set = new TaskSet();
$set->spawn($gate->recv(...));
try {
    // The exception's trace keeps the future alive.
    await($set->joinNext(), timeout(1));
} catch (OperationCanceledException $kept) {
    echo "gave up\n";
}
$set->joinNext();
$gate->send('not lost');
suspend();
attempt(fn() => [count($set), $set->joinNext()->await(), count($set)]);

$set->spawn(fn() => throw new LogicException('skipped'));
$set->spawnWithKey('reused', fn() => 'found');
attempt(fn() => $set->joinAny()->await());
attempt(fn() => $set->joinAny()->await());
$set->spawnWithKey('reused', fn() => 'again');
attempt(fn() => [$set->joinAll(ignoreErrors: true)->await(), count($set)]);

$readers = array_map(fn() => spawn(fn() => array_column(iterator_to_array($set), 0)), [1, 2, 3]);
for ($i = 0; $i < 9; $i++) {
    $set->spawn(fn() => $i);
    suspend();
}
$set->close();
$taken = array_merge(...await_all_or_fail($readers));
sort($taken);
echo implode($taken), "\n";
?>
--EXPECT--
gave up
[1,"not lost",0]
"found"
Async\CompositeException: 1 error occurred: LogicException: skipped
[{"reused":"again"},0]
012345678
