--TEST--
Work that a destructor starts at the end still finishes
--FILE--
<?php
use function Async\spawn_thread;

$last = new class {
    public function __destruct() {
        spawn_thread(function () { usleep(20000); echo "finished\n"; });
    }
};
?>
--EXPECT--
finished
