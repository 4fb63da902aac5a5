--TEST--
The right closure arrives, from wherever it was written, and may come back
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/closures.inc');
?>
--EXPECT--
same line: ["second","first"]
deleted file: "still here"
from a trait: "Tally1"
returned: 3
from a file that only the thread loaded: [{"from":"fresh"},true]
passed on: "evaluated there"
wrong among many evaluated: 0
