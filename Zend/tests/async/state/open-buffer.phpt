--TEST--
A buffer that a coroutine leaves open is flushed when it ends
--FILE--
<?php
use function Async\{await, spawn, suspend};

await(spawn(function () { ob_start(fn($text) => strtoupper($text)); echo "left open\n"; suspend(); }));
echo 'level ', ob_get_level(), "\n";
?>
--EXPECT--
LEFT OPEN
level 0
