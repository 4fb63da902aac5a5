<?php
use Async\ThreadPool;
use function Async\{await, await_all_or_fail, spawn, spawn_thread, suspend};

function leaf(string $place): string
{
    suspend();
    return "in a $place";
}
function branch(string $place): string
{
    return leaf($place);
}

$results = await_all_or_fail([spawn(branch(...), 'coroutine'), spawn(branch(...), 'sibling')]);
$results[] = await(spawn_thread(fn() => branch('thread')));
$pool = new ThreadPool(1);
$results[] = await($pool->submit(branch(...), 'worker'));
$pool->close();
echo implode(', ', $results), "\n";
