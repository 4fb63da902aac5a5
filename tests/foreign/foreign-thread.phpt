--TEST--
An extension's thread leaves nothing of its globals behind when it ends, or in a forked child
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip a sanitizer cannot follow a fork beside threads'); ?>
--FILE--
<?php
$module = tempnam(sys_get_temp_dir(), 'foreign');
$includes = preg_split('/\s+/', trim(shell_exec(escapeshellarg(dirname(PHP_BINARY) . '/php-config') . ' --includes')));
$script = <<<'PHP'
    $startThread = fn($words) => print Async\await(Async\spawn_thread(fn() => "$words\n"));

    start_foreign_thread();
    if (pcntl_fork() === 0) {
        seal_foreign_stack() && $startThread('in the child');
        exit;
    }
    pcntl_wait($status);
    echo "child's status $status\n";
    end_foreign_thread() && seal_foreign_stack() && $startThread('after its end');
    PHP;
foreach ([
    ['cc', '-shared', '-fPIC', '-Wall', '-Werror', '-D_GNU_SOURCE', ...$includes, __DIR__ . '/foreign_thread.c', '-o', $module],
    [PHP_BINARY, '-n', '-d', "extension=$module", '-r', $script],
] as $command) {
    printf("status %d\n", proc_close(proc_open($command, [], $pipes)));
}
unlink($module);
?>
--EXPECT--
status 0
in the child
child's status 0
after its end
status 0
