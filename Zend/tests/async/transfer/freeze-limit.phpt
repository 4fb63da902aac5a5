--TEST--
freeze() throws past async.frozen_limit, and a failed call uses none of it
--INI--
async.frozen_limit=1M
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\freeze;

$kept = freeze(range(1, 30_000));
for ($i = 0; $i < 3; $i++) show_refusal(fn() => freeze([range(1, 30_000), range(1, 30_000)]));
show_refusal(fn() => freeze(range(1, 30_000)));
show_refusal(fn() => freeze(range(1, 30_000)));
echo array_sum($kept), "\n";
?>
--EXPECT--
Cannot freeze more than async.frozen_limit (1048576 bytes) in all
Cannot freeze more than async.frozen_limit (1048576 bytes) in all
Cannot freeze more than async.frozen_limit (1048576 bytes) in all
accepted
Cannot freeze more than async.frozen_limit (1048576 bytes) in all
450015000
