--TEST--
Requiring a file is harmless after importing from it
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/later-require.inc');
?>
--EXPECT--
same file: ["ran","2cm","unused",2,true]
rewritten file: ["rewritten","2cm","unused",2,true]
defined by the task: [10,false,10]
not yet imported: "1in"
