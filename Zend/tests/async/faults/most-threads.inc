<?php
// Starts as many threads as a process may have, which takes several gigabytes, and then one more.

use Async\ThreadPool;
use function Async\{await, spawn_thread};

$pools = array_map(fn() => new ThreadPool(1024), range(1, 4));
foreach ($pools as $pool) $pool->map(range(1, 100), fn(int $n) => -$n) === range(-1, -100) or exit("wrong results\n");
$start = hrtime(true);
try {
    spawn_thread(fn() => 1);
    exit("not refused\n");
} catch (Async\AsyncException $e) {
    fprintf(STDERR, "thread 4097 was refused in %.1f ms\n", (hrtime(true) - $start) / 1e6);
}
array_pop($pools)->close();
echo await(spawn_thread(fn() => 'recovered')), "\n";
