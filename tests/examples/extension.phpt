--TEST--
The example extension builds against the installed headers, waits in coroutines and crosses threads
--FILE--
<?php
$module = tempnam(sys_get_temp_dir(), 'bell');
$includes = preg_split('/\s+/', trim(shell_exec(escapeshellarg(dirname(PHP_BINARY) . '/php-config') . ' --includes')));
$source = __DIR__ . '/../../examples/extension/bell.c';
$script = <<<'PHP'
    use function Async\{await, spawn, spawn_thread, suspend};

    $bell = new Bell;
    $listener = spawn($bell->hear(...));
    suspend();
    echo "the listener waits alone\n";
    await(spawn_thread(fn() => $bell->ring()));
    var_dump(await($listener));

    $listener = spawn($bell->hear(...));
    suspend();
    $listener->cancel();
    try { await($listener); } catch (Cancellation) { echo "cancelled\n"; }
    PHP;
foreach ([
    ['cc', '-shared', '-fPIC', '-Wall', '-Werror', '-D_GNU_SOURCE', ...$includes, $source, '-o', $module],
    [PHP_BINARY, '-n', '-d', "extension=$module", '-r', $script],
] as $command) {
    printf("status %d\n", proc_close(proc_open($command, [], $pipes)));
}
unlink($module);
?>
--EXPECT--
status 0
the listener waits alone
bool(true)
cancelled
status 0
