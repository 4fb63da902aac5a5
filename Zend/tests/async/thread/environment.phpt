--TEST--
putenv() reaches only its own thread and that thread's child processes
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread};

function seen(): string {
    $child = proc_open(['printenv', 'WHO'], [1 => ['pipe', 'w']], $pipes);
    $views = [getenv('WHO'), getenv()['WHO'], shell_exec('echo $WHO'), stream_get_contents($pipes[1]), getenv('GONE') ?: '-'];
    proc_close($child);
    return implode(' ', array_map(trim(...), $views)) . "\n";
}

putenv('WHO=main');
putenv('GONE=here');
$there = new ThreadChannel(1);
$back = new ThreadChannel(1);
$thread = spawn_thread(function () use ($there, $back) {
    $there->recv();
    echo seen();
    putenv('WHO=thread');
    putenv('GONE');
    $back->send(true);
    $there->recv();
    echo seen();
    putenv('PATH=/nowhere');
    var_dump(@proc_open(['printenv'], [], $pipes));
});
putenv('WHO=later');
$there->send(true);
$back->recv();
echo seen();
$there->send(true);
await($thread);
echo seen();
echo await(spawn_thread(seen(...)));
?>
--EXPECT--
main main main main here
later later later later here
thread thread thread thread -
bool(false)
later later later later here
later later later later here
