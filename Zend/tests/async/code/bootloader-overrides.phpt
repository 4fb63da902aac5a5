--TEST--
A bootloader's own declarations win, whatever their shape
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/bootloader-overrides.inc');
?>
--EXPECT--
[1,1,"spawner",0,1,"shape"]
overridden: ["own 1","own 2","thread",4,"big","own"]
untouched: [1,1,"spawner",0,1,"shape"]
