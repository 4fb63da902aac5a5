--TEST--
pcntl_fork() is refused while a thread runs, and works once it has ended
--ENV--
TSAN_OPTIONS=die_after_fork=0
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, spawn_thread};

function try_fork(): void {
    try {
        $child = pcntl_fork();
    } catch (Error $e) {
        echo $e->getMessage(), "\n";
        return;
    }
    if ($child === 0) exit(await(spawn_thread(fn() => 9)));
    pcntl_waitpid($child, $status);
    echo 'child status: ', pcntl_wexitstatus($status), "\n";
}

$release = new ThreadChannel(1);
$thread = spawn_thread(function () use ($release) {
    $release->recv();
    try_fork();
});
try_fork();
$release->send(true);
await($thread);
try_fork();

$pool = new ThreadPool(2);
try_fork();
$pool->close();
try_fork();
echo await(spawn_thread(fn() => "threads still start\n"));
?>
--EXPECT--
Cannot fork while threads are running: await each thread and close each pool first
pcntl_fork() can only be called in the main thread
child status: 9
Cannot fork while threads are running: await each thread and close each pool first
child status: 9
threads still start
