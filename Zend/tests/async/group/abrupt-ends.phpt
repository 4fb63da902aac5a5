--TEST--
exit() and fatal errors end the script in order while groups, loops, pools and signals are in use
--FILE--
<?php
use function Async\{current_context, delay, iterate, signal, spawn, timeout};

$setup = <<<'PHP'
    $pool = new Async\Pool(fn() => new stdClass(), fn() => print('closed '), fn() => true, min: 2, max: 2, healthcheckInterval: 1);
    $signal = Async\signal(Async\Signal::SIGUSR1, Async\timeout(60_000));
    $set = new Async\TaskSet(2, 1);
    $set->spawn(new Async\Future(new Async\FutureState())->ignore());
    Async\spawn(function () use ($set) { while (true) $set->spawn(Async\delay(...), 60_000); });
    Async\spawn(function () use ($set) { foreach ($set as $outcome); });
    Async\spawn(fn() => $set->joinAll(true)->await());
    Async\iterate(new InfiniteIterator(new ArrayIterator([1])), function () use ($pool, &$calls) {
        Async\current_context()->set('key' . ++$calls, $pool);
        if ($calls === 9) END;
        $resource = $pool->acquire();
        try { Async\delay(60_000); } finally { $pool->release($resource); }
    });
    PHP;
foreach (['exit(3)', 'throw new LogicException()', 'eval("function f() {} function f() {}")', 'str_repeat("x", 1 << 40)'] as $end) {
    $process = proc_open([PHP_BINARY, '-n', '-r', str_replace('END', $end, $setup)], [1 => ['pipe', 'w'], ['redirect', 1]], $pipes);
    echo strtok(trim(stream_get_contents($pipes[1])), "\n"), ' => ', proc_close($process), "\n";
}
?>
--EXPECTF--
closed closed => 3
Fatal error: Uncaught LogicException in %s => 255
Fatal error: Cannot redeclare function f() %s => 255
Fatal error: Allowed memory size %s => 255
