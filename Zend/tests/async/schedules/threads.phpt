--TEST--
Generated programs keep their promises about messages, futures, finally and exceptions across threads and pools
--FILE--
<?php
require __DIR__ . '/threads.inc';
ThreadedProgram::checkMany(PHP_DEBUG ? 40 : 300);
?>
--EXPECT--
level
1 coroutine
