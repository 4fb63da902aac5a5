--TEST--
reload() replaces every worker, after its running task, and loses none that are queued
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, spawn};

$file = tempnam(sys_get_temp_dir(), 'reload');
file_put_contents($file, '<?php const RELEASE = 1;');
$gate = new ThreadChannel(1);
$started = new ThreadChannel(1);
$pool = new ThreadPool(1, bootloader: fn() => require $file);
$running = $pool->submit(fn() => $started->send(true) ?? $gate->recv() + RELEASE);
$queued = $pool->submit(fn() => RELEASE);
$started->recv();

file_put_contents($file, '<?php const RELEASE = 2;');
spawn(fn() => $gate->send(0));
$pool->reload();
echo json_encode([$running->isCompleted(), await($running), await($queued), $pool->getWorkerCount()]), "\n";
unlink($file);
?>
--EXPECT--
[true,1,2,1]
