--TEST--
A result that cannot cross, or cannot be rebuilt, fails the thread
--FILE--
<?php
use Async\ThreadTransferException;
use function Async\{await, spawn_thread};

foreach ([fn() => ['log' => STDERR], fn() => eval('class OnlyThere {} return new OnlyThere;')] as $task) {
    try {
        await(spawn_thread($task));
    } catch (ThreadTransferException $e) {
        echo $e->getMessage(), "\n";
    }
}
?>
--EXPECTF--
%Sresource%S
%SOnlyThere%S
