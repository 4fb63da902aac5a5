--TEST--
With Xdebug on, a script may end in any way while coroutines wait
--FILE--
<?php
require __DIR__ . '/xdebug.inc';

$endings = [
    'exit' => 'exit(3);',
    'exception' => 'throw new Exception("the end");',
    'fatal error' => 'eval("function strlen() {}");',
    'memory' => 'ini_set("memory_limit", "16M"); for ($all = [];;) $all[] = str_repeat("x", 100_000);',
    'deadlock' => '(new Async\Channel)->recv();',
];
foreach (['develop', 'trace,profile,coverage'] as $mode) {
    foreach ($endings as $name => $ending) {
        // Xdebug's profiler crashes at an exit() in a Fiber, on stock PHP too.
        $modes = $name === 'exit' ? str_replace('profile,', '', $mode) : $mode;
        $script = <<<PHP
            function waits(object \$held, array \$more) { (new Async\Channel)->recv(); }
            Async\spawn(waits(...), new stdClass, [new ArrayObject]);
            Async\spawn(fn() => (new Fiber(waits(...)))->start(new stdClass, []));
            Async\await(Async\spawn(function (object \$held) { $ending }, new stdClass));
            PHP;
        $statuses = [];
        foreach ([$script, "Async\await(Async\spawn_thread(function () { $script }));"] as $code) {
            file_put_contents($file = ($folder ??= scratch_folder()) . '/script.php', "<?php $code");
            $statuses[] = with_xdebug($modes, [$file], ['xdebug.start_with_request' => 'yes', 'xdebug.output_dir' => $folder])()[1];
        }
        echo "$mode, $name: ", implode(' ', $statuses), "\n";
    }
}
?>
--EXPECT--
develop, exit: 3 255
develop, exception: 255 255
develop, fatal error: 255 255
develop, memory: 255 255
develop, deadlock: 255 255
trace,profile,coverage, exit: 3 255
trace,profile,coverage, exception: 255 255
trace,profile,coverage, fatal error: 255 255
trace,profile,coverage, memory: 255 255
trace,profile,coverage, deadlock: 255 255
