--TEST--
Anonymous classes are the same in every thread, however their file was compiled
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/anonymous-classes.inc');
?>
--EXPECT--
on one line: [{"a":1},{"b":2}]
included twice: ["again 0","again 1"]
evaluated: [{"n":1},{"n":2},{"n":2}]
same name: true
made in a thread: made true
there and back: true
