--TEST--
The awaiter is told what ended a thread
--INI--
display_errors=0
log_errors=0
memory_limit=32M
--FILE--
<?php
use Async\{RemoteException, ThreadTransferException};
use function Async\{await, delay, spawn, spawn_thread};

function descend(int $depth): int { return descend($depth + 1) + 1; }

$faults = [
    fn() => exit(3),
    fn() => exit(),
    fn() => descend(0),
    fn() => str_repeat("x", 1 << 30),
    function () { set_time_limit(1); while (true) {} },
    function () { spawn(fn() => exit(5)); delay(60000); },
    function () { spawn(fn() => throw new LogicException('stray')); return 1; },
    function () { register_shutdown_function(fn() => throw new LogicException('late')); return 1; },
];
foreach ($faults as $fault) {
    try {
        var_dump(await(spawn_thread($fault)));
    } catch (ThreadTransferException | RemoteException $e) {
        echo strtok($e->getMessage(), "\n"), "\n";
    }
}
?>
--EXPECTF--
The thread called exit() with status 3
The thread called exit() with status 0
The thread ended with a fatal error: Allowed memory size of 33554432 bytes exhausted%s
The thread ended with a fatal error: Allowed memory size of 33554432 bytes exhausted%s
The thread ended with a fatal error: Maximum execution time of 1 second exceeded%s
The thread called exit() with status 5
stray
The thread ended with a fatal error: Uncaught LogicException: late%s
