--TEST--
exit(), a fatal error or the memory limit ends only that thread or task, and queued tasks still run
--INI--
display_errors=0
log_errors=0
--FILE--
<?php
use Async\{OperationCanceledException, ThreadPool};
use function Async\{await, spawn_thread, timeout};

$faults = [
    'exit' => [static function () { exit(3); }, ''],
    'fatal' => [static function () { eval('class Twice { function a() {} function a() {} }'); }, 'Cannot redeclare'],
    'memory' => [static function () {
        ini_set('memory_limit', '16M');
        for ($pages = [], $i = 0; $i < 256; $i++) $pages[] = str_repeat('x', 1 << 18) . $i;
    }, 'Allowed memory size'],
];

function outcome($work, string $cause): string {
    try {
        await($work, timeout(600000));
        return 'no error';
    } catch (OperationCanceledException) {
        return 'no answer';
    } catch (Throwable $e) {
        return str_contains($e->getMessage(), $cause) ? 'failed' : 'failed without its cause';
    }
}

foreach ($faults as $name => [$fault, $cause]) {
    echo "thread $name: ", outcome(spawn_thread($fault), $cause), "\n";
}

$pool = new ThreadPool(workers: 1, queueSize: 4);
foreach ($faults as $name => [$fault, $cause]) {
    $bad = $pool->submit($fault);
    $next = $pool->submit(fn() => 6 * 7);
    echo "task $name: ", outcome($bad, $cause), ', next task: ', await($next, timeout(600000)), "\n";
}
var_dump($pool->isClosed(), $pool->getWorkerCount());
$pool->close();
echo "spawner alive\n";
?>
--EXPECT--
thread exit: failed
thread fatal: failed
thread memory: failed
task exit: failed, next task: 42
task fatal: failed, next task: 42
task memory: failed, next task: 42
bool(false)
int(1)
spawner alive
