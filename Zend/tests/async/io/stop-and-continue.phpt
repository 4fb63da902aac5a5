--TEST--
Stopping and continuing the process, as Ctrl+Z and fg do, cuts no wait short, but a handled signal does
--FILE--
<?php
$script = <<<'PHP'
    Async\spawn(fn() => fgets(STDIN));
    Async\suspend();
    pcntl_signal(SIGUSR1, fn() => null);
    [$read, $none] = [[fopen('php://fd/3', 'r')], null];
    echo "selecting\n";
    printf("select: %d\n", stream_select($read, $none, $none, null));
    echo sleep(1000) > 0 ? "sleep: cut short\n" : "sleep: over\n";
    PHP;
$process = proc_open([PHP_BINARY, '-n', '-r', $script], [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1], ['pipe', 'r']], $pipes);
$child = proc_get_status($process)['pid'];

function await_state(int $child, string $state): void {
    while (!str_contains(file_get_contents("/proc/$child/stat"), ") $state ")) usleep(1000);
}
function stop_and_continue(int $child): void {
    await_state($child, 'S');
    posix_kill($child, SIGSTOP);
    await_state($child, 'T');
    posix_kill($child, SIGCONT);
    await_state($child, 'S');
}

echo fgets($pipes[1]);
stop_and_continue($child);
fwrite($pipes[3], "\n");
echo fgets($pipes[1]);

stop_and_continue($child);
[$read, $none] = [[$pipes[1]], null];
echo stream_select($read, $none, $none, 0) ? "woken\n" : "still asleep\n";
posix_kill($child, SIGUSR1);
echo fgets($pipes[1]);
proc_close($process);
?>
--EXPECT--
selecting
select: 1
still asleep
sleep: cut short
