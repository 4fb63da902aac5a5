--TEST--
A full queue holds producers back in order, but never a task of the group itself
--FILE--
<?php
use Async\{Channel, TaskGroup};
use function Async\{await_all, spawn, suspend};
require __DIR__ . '/../attempt.inc';

$gate = new Channel();
$group = new TaskGroup(concurrency: 1, queueLimit: 1);
$group->spawn($gate->recv(...));
$group->spawn(fn() => 'queued');
$producers = array_map(fn($name) => spawn(fn() => $group->spawn(fn() => $name)), ['cancelled', 'a', 'b']);
suspend();
echo count($group), "\n";
$producers[0]->cancel();
$gate->send('first');
await_all($producers);
attempt(fn() => $group->all()->await());

$crawl = function (int $depth) use (&$crawl, $group) {
    for ($i = 0; $depth < 3 && $i < 3; $i++) $group->spawn($crawl, $depth + 1);
};
$group->spawn($crawl, 0);
echo count($group->all()->await()) - 4, " pages\n";

$group->spawn($gate->recv(...));
$group->spawn(time(...));
spawn($group->cancel(...));
attempt(fn() => $group->spawn(time(...)));
?>
--EXPECT--
2
["first","queued","a","b"]
40 pages
Async\AsyncException: Cannot spawn tasks on a closed TaskGroup
