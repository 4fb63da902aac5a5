--TEST--
Generated value graphs arrive equal in structure and identity
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/graph-trials.inc';

check_graphs(PHP_DEBUG ? 10 : 250, 1);
?>
--EXPECT--
the graphs differ from each other
