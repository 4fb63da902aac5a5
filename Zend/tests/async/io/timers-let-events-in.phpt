--TEST--
Timers that are always due do not keep I/O events out
--FILE--
<?php
require __DIR__ . '/io.inc';

[$near, $far] = unix_pair();
$reader = parked(fn() => fgets($near));
fwrite($far, "heard\n");
while (!$reader->isCompleted()) time_nanosleep(0, 1);
echo outcome($reader), "\n";
?>
--EXPECT--
"heard\n"
