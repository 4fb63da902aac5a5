--TEST--
On the command line, opcache.jit reads as false in every thread until opcache is turned on
--FILE--
<?php
use function Async\{await, spawn_thread};

var_dump(ini_get('opcache.jit'), ini_set('opcache.jit', 'tracing'), await(spawn_thread(fn() => ini_get('opcache.jit'))));
$configured = fn() => opcache_get_configuration()['directives']['opcache.jit'];
var_dump($configured(), await(spawn_thread($configured)));
?>
--EXPECT--
string(0) ""
bool(false)
string(0) ""
string(0) ""
string(0) ""
