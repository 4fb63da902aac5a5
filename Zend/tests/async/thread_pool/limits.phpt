--TEST--
Sizes outside the stated limits are refused
--FILE--
<?php
use Async\ThreadPool;
use function Async\available_parallelism;

foreach ([['workers' => -1], ['workers' => 1025], ['queueSize' => -1], ['queueSize' => PHP_INT_MAX], ['concurrency' => -1], ['maxTasks' => -1], ['maxMemory' => -1]] as $arguments) {
    try {
        new ThreadPool(...$arguments);
    } catch (ValueError $e) {
        echo strstr($e->getMessage(), 'Argument'), "\n";
    }
}
var_dump((new ThreadPool)->getWorkerCount() === available_parallelism());
?>
--EXPECT--
Argument #1 ($workers) must be between 0 and 1024
Argument #1 ($workers) must be between 0 and 1024
Argument #2 ($queueSize) must be between 0 and 2147483647
Argument #2 ($queueSize) must be between 0 and 2147483647
Argument #5 ($concurrency) must be between 0 and 2147483647
Argument #6 ($maxTasks) must be between 0 and 9223372036854775807
Argument #7 ($maxMemory) must be between 0 and 9223372036854775807
bool(true)
