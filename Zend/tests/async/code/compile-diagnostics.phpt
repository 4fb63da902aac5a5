--TEST--
The compiler's warnings reach the user's handler each time a file is loaded
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/compile-diagnostics.inc');
?>
--EXPECT--
first: ["old.php:1 Optional parameter $optional"]
syntax: ["syntax.php:3 ParseError"]
again: ["old.php:1 Optional parameter $optional"]
spawner: ["old.php:1 Optional parameter $optional"]
silent on arrival: 2
