--TEST--
Many small results that pass the memory limit together are an ordinary fatal error
--INI--
memory_limit=16M
--FILE--
<?php
use function Async\await_all;

register_shutdown_function(fn() => print("shutdown function\n"));
$pool = new Async\ThreadPool(1);
for ($futures = []; count($futures) < 2000;) $futures[] = $pool->submit(fn() => [str_repeat('x', 50_000)]);
$pool->close();
await_all($futures);
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted%s
shutdown function
