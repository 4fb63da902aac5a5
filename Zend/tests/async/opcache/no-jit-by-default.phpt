--TEST--
On the command line, opcache.jit reads as false in every thread until opcache is turned on
--FILE--
<?php
use function Async\{await, spawn_thread};

var_dump(ini_get('opcache.jit'), ini_set('opcache.jit', 'tracing'), await(spawn_thread(fn() => ini_get('opcache.jit'))));
?>
--EXPECT--
string(0) ""
bool(false)
string(0) ""
