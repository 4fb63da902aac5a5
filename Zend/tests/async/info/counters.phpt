--TEST--
The scheduler's and the CPU's counters follow what the script does
--FILE--
<?php
use Async\CpuSnapshot;
use function Async\{cpu_usage, delay, loadavg, runtime_stats, spawn, suspend};

$counts = fn() => implode(' ', array_slice(runtime_stats(), 0, 2)) . ' ' . runtime_stats()['coroutine_queue'] . "\n";
echo $counts();
$sleeper = spawn(delay(...), 60_000);
suspend();
spawn(time(...));
echo $counts();
$sleeper->cancel();

$used = fn(CpuSnapshot $at) => $at->processUserNs + $at->processSystemNs;
$before = CpuSnapshot::now();
var_dump(cpu_usage()['process_cores']);
while ($used($after = CpuSnapshot::now()) - $used($before) < 50_000_000);
$usage = cpu_usage();
var_dump($after->wallNs - $before->wallNs > 40_000_000, $after->systemBusyNs > $before->systemBusyNs);
var_dump($usage['process_cores'] * $usage['interval_sec'] > 0.04, $usage['system_percent'] > 0, count(loadavg()));

ob_start();
new ReflectionExtension('true_async')->info();
echo implode("\n", preg_grep('/version|deadlock/', explode("\n", ob_get_clean())));
?>
--EXPECTF--
0 0 0
3 2 1
float(0)
bool(true)
bool(true)
bool(true)
bool(true)
int(3)
Weft version => %s
TrueAsync API version => %s
async.debug_deadlock => 1 => 1
