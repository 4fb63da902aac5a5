--TEST--
Xdebug traces, profiles and measures the coverage of coroutines and threads
--FILE--
<?php
require __DIR__ . '/xdebug.inc';

function record(string $mode): array
{
    $folder = scratch_folder();
    $settings = ['xdebug.start_with_request' => 'yes', 'xdebug.output_dir' => $folder, 'xdebug.use_compression' => 0,
        'xdebug.trace_output_name' => 'trace.%u', 'xdebug.profiler_output_name' => 'profile.%u'];
    echo "$mode: ", implode(with_xdebug($mode, [__DIR__ . '/program.inc'], $settings)()), "\n";
    return array_map(file_get_contents(...), glob("$folder/*"));
}

foreach (record('trace') as $trace) {
    preg_match_all('/-> leaf\(\$place = \'(\w+)/', $trace, $calls);
    echo implode(' ', $calls[1]), "\n";
}
echo count(preg_grep('/^fn=\(\d+\) leaf$/m', record('profile'))), " profiles\n";

echo implode(with_xdebug('coverage', ['-r', <<<'PHP'
    function covered(Closure $work): string {
        xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE | XDEBUG_CC_BRANCH_CHECK);
        $work();
        $lines = current(array_filter(xdebug_get_code_coverage(), fn($path) => str_ends_with($path, '.inc'), ARRAY_FILTER_USE_KEY))['lines'];
        return "{$lines[8]} {$lines[12]}\n";
    }
    echo covered(fn() => require $argv[1]);
    echo Async\await(Async\spawn_thread(fn() => covered(fn() => Async\await(Async\spawn(branch(...), '')))));
    PHP, __DIR__ . '/program.inc'])()), "\n";
?>
--EXPECT--
trace: in a coroutine, in a sibling, in a thread, in a worker
0
coroutine sibling
thread
worker
profile: in a coroutine, in a sibling, in a thread, in a worker
0
3 profiles
in a coroutine, in a sibling, in a thread, in a worker
1 1
1 1
0
