--TEST--
Each check on the generated programs fails when its promise is broken
--FILE--
<?php
require __DIR__ . '/programs.inc';
require __DIR__ . '/threads.inc';

$faults = [
    Program::class => ['messages', 'finally blocks', 'finally handlers', 'settlements', 'exceptions', 'resources', 'loans', 'hang'],
    ThreadedProgram::class => ['messages', 'runs', 'finally blocks', 'exceptions'],
];
foreach ($faults as $class => $promises) {
    foreach ($promises as $promise) {
        for ($seed = 1; $seed <= 2000 && !isset(new $class($seed, $promise)->check()[$promise]); $seed++);
        echo "$class, $promise: ", $seed <= 2000 ? 'caught' : 'missed', "\n";
    }
}
?>
--EXPECT--
Program, messages: caught
Program, finally blocks: caught
Program, finally handlers: caught
Program, settlements: caught
Program, exceptions: caught
Program, resources: caught
Program, loans: caught
Program, hang: caught
ThreadedProgram, messages: caught
ThreadedProgram, runs: caught
ThreadedProgram, finally blocks: caught
ThreadedProgram, exceptions: caught
