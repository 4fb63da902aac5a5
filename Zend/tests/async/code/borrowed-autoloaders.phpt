--TEST--
A thread with no autoloader borrows its spawner's
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/borrowed-autoloaders.inc');
?>
--EXPECTF--
classes: ["Loaded","Unloaded",["ready"],[]]
probes: [true,true,false,false]
nested: "Unloaded"
throwing: LogicException: broken file
one more registered: ["Registers","Unloaded"]
own autoloader: [false,false,"Loaded"]
in the bootloader: [false,true]
off: false
spawner: false
beside one that cannot cross: [true,true]
not found: Error: Class "Absent" not found (the autoloader Stuck::load cannot be used in threads: %s)
