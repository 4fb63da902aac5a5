--TEST--
A group gives results in the order of adding, and foreach in the order of ending, as often as asked
--FILE--
<?php
use function Async\suspend;
require __DIR__ . '/../attempt.inc';

$group = new Async\Task\Group();
$group->spawn(function () { suspend(); return 'slow'; });
$group->spawnWithKey('1', fn() => throw new LogicException('broken'));
$group->spawn(str_repeat(...), times: 2, string: 'ab');
$group->close();
attempt(fn() => $group->any()->await());
attempt(fn() => $group->race()->await());
attempt(fn() => $group->all()->await());
attempt(fn() => $group->all(ignoreErrors: true)->await());
attempt(fn() => array_keys($group->getErrors()));
foreach ([$group, new IteratorIterator($group)] as $pairs) {
    foreach ($pairs as $key => [$result, $error]) echo "$key=", $result ?? $error->getMessage(), ';';
    echo "\n";
}
var_dump($group::class, count($group));
?>
--EXPECT--
"abab"
LogicException: broken
Async\CompositeException: 1 error occurred: LogicException: broken
{"0":"slow","2":"abab"}
[1]
1=broken;2=abab;0=slow;
1=broken;2=abab;0=slow;
string(15) "Async\TaskGroup"
int(3)
