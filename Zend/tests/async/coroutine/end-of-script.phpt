--TEST--
Coroutines drain before shutdown functions, after them and after destructors
--FILE--
<?php
use function Async\{await, current_coroutine, delay, spawn};

class Last {
    public function __destruct() { delay(1); echo "destructor\n"; spawn(fn() => print "spawned by destructor\n"); }
}
$last = new Last;
register_shutdown_function(function () { delay(1); echo "shutdown\n"; spawn(fn() => print "spawned by shutdown\n"); });
$main = current_coroutine();
$main->finally(fn() => print "main ended\n");
spawn(function () use ($main) { await($main); echo "coroutine\n"; });
?>
--EXPECT--
main ended
coroutine
shutdown
spawned by shutdown
destructor
spawned by destructor
