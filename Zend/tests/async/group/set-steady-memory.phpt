--TEST--
An endless stream through a set, failures included, leaves memory level
--FILE--
<?php
use Async\TaskSet;

$set = new TaskSet(concurrency: 4);
for ($i = 0; $i < 20_000; $i++) {
    $set->spawn(fn() => $i % 7 ? str_repeat('x', 100) : throw new LogicException());
    try { count($set) < 8 || $set->joinNext()->await(); } catch (LogicException) {}
    if ($i === 2000) $before = memory_get_usage();
}
$set->joinAll(ignoreErrors: true)->await();
var_dump(memory_get_usage() - $before < 50_000);
?>
--EXPECT--
bool(true)
