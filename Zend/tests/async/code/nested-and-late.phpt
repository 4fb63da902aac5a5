--TEST--
Nested threads ask up the chain, and running threads see later declarations
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/nested-and-late.inc');
?>
--EXPECT--
nested: ["top","middle","Root"]
cut off: false
never the other way: [false,false]
running thread: [true,"later",[1],"Later"]
running pool: ["later",[1],"Lazy"]
