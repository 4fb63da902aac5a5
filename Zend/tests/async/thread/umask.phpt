--TEST--
Reading the umask changes it for no other thread, not even for a moment
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn_thread};

umask(0027);
$misread = function () {
    for ($wrong = $i = 0; $i < 200_000; $i++) $wrong += umask() !== 0027;
    return $wrong;
};
echo array_sum(await_all_or_fail(array_map(fn() => spawn_thread($misread), range(1, 4)))), " wrong\n";

// A thread that has only read it has nothing to put back at its end.
[$hasRead, $go] = [new Async\ThreadChannel(1), new Async\ThreadChannel(1)];
$reader = spawn_thread(function () use ($hasRead, $go) { $hasRead->send(umask()); $go->recv(); });
$hasRead->recv();
printf("%04o\n", umask(0002));
$go->send(true);
await($reader);
printf("%04o, and %s", umask(), shell_exec('umask'));
?>
--EXPECT--
0 wrong
0027
0002, and 0002
