--TEST--
available_parallelism() follows the affinity mask
--FILE--
<?php
$code = 'echo Async\available_parallelism(), " ", (new Async\ThreadPool)->getWorkerCount();';
pcntl_setcpuaffinity(null, [pcntl_getcpuaffinity()[0]]);
echo shell_exec(escapeshellarg(PHP_BINARY) . ' -n -r ' . escapeshellarg($code));
?>
--EXPECT--
1 1
