--TEST--
At a normal end, accepted work finishes, and then channels close
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, spawn_thread};

$jobs = new ThreadChannel(4);
$pool = new ThreadPool(1);
spawn_thread(function () use ($jobs, $pool) {
    foreach ($jobs as $job) echo await($pool->submit(strtoupper(...), $job)), "\n";
    echo "the channel closed\n";
});
register_shutdown_function(fn() => $jobs->send('from a shutdown function'));
$jobs->send('from the script');
?>
--EXPECT--
FROM THE SCRIPT
FROM A SHUTDOWN FUNCTION
the channel closed
