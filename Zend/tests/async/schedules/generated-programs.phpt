--TEST--
Generated programs deliver each message once, settle each future once, run each finally once and lose no exception
--FILE--
<?php
require __DIR__ . '/programs.inc';
Program::checkMany(PHP_DEBUG ? 300 : 3000);
?>
--EXPECT--
level
1 coroutine
