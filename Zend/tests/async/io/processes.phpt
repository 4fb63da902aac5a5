--TEST--
Waits for processes overlap, give their status, and leave SIGCHLD to the program
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

pcntl_signal(SIGCHLD, function () use (&$signalled) { $signalled = true; });
$gate = scratch_directory() . '/gate';
posix_mkfifo($gate, 0600);
// Its output ends before it does, and it ends only once this script has opened the gate.
$command = 'echo out; exec >&-; cat ' . escapeshellarg($gate) . ' >/dev/null; exit 3';
$start = fn() => proc_open($command, [1 => ['null']], $pipes);

$waits = [
    'exec' => fn() => [exec($command, $lines, $status), $status],
    'shell_exec' => fn() => shell_exec($command),
    'pclose' => fn() => [fgets($pipe = popen($command, 'r')), pclose($pipe)],
    'proc_close' => fn() => proc_close($start()),
    'waitpid' => fn() => [pcntl_waitpid(proc_get_status($child = $start())['pid'], $status) > 0, pcntl_wexitstatus($status)],
    'wait' => fn() => [(bool) $child = $start(), pcntl_wait($status) > 0, pcntl_wexitstatus($status)],
    'waitid' => fn() => [pcntl_waitid(P_PID, proc_get_status($child = $start())['pid'], $info), $info['status']],
];
foreach ($waits as $name => $wait) {
    $waiter = parked($wait);
    fclose(fopen($gate, 'w'));
    echo $name, ' ', outcome($waiter), "\n";
}
pcntl_signal_dispatch();
var_dump($signalled);

[$near, $far] = tcp_pair();
$child = proc_open(['cat'], [['pipe', 'r']], $pipes);
fclose($near);
echo 'a child keeps no connection open: ', json_encode(stream_get_contents($far) === '' && feof($far)), "\n";
?>
--EXPECT--
exec ["out",3]
shell_exec "out\n"
pclose ["out\n",3]
proc_close 3
waitpid [true,3]
wait [true,true,3]
waitid [true,3]
bool(true)
a child keeps no connection open: true
