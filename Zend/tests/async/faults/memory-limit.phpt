--TEST--
The memory limit may strike at any allocation of any job, and ends only its own thread (WEFT_STRIDE=1 tries all)
--FILE--
<?php
require __DIR__ . '/process.inc';
require __DIR__ . '/jobs.inc';

const TRACKED = ['USE_ZEND_ALLOC' => '0', 'USE_TRACKED_ALLOC' => '1'];
// A thread that dies may take a channel or a FutureState with it before its own error is seen.
const EXPLAINED = '/^right$|Allowed memory size|memory_limit|^Async.ThreadChannelException: ThreadChannel is closed$/';

$stride = (int) getenv('WEFT_STRIDE');
$script = ['-dlog_errors=0', '-derror_reporting=E_ERROR', __DIR__ . '/short-of-memory.inc'];

// Each returns how many runs met the limit.
$inThreads = function (string $victim, string $job) use ($script, $stride): int {
    $process = new Process(['-ddisplay_errors=0', ...$script, $victim, $job, $stride ? 1 : mt_rand(1, 11), $stride ?: 11], TRACKED);
    $ending = $process->ending();
    preg_match_all('/^at (\d+): (.*)/m', $process->output, $runs);
    if ($ending !== 'status 0' || !str_ends_with($process->output, "afterwards: right\n")) {
        echo "$job, $victim: $ending after ", substr($process->output, -300), "\n";
    }
    foreach (preg_grep(EXPLAINED, $runs[2], PREG_GREP_INVERT) as $run => $verdict) echo "$job, $victim, at {$runs[1][$run]}: $verdict\n";
    return count(array_diff($runs[2], ['right']));
};

$inMain = function (string $victim, string $job) use ($script, $stride): int {
    $run = function (int $allocation) use ($script, $job): string {
        $process = new Process([...$script, 'main', $job, 0, 0], TRACKED + ['ZEND_MM_MAX_ALLOCS' => $allocation]);
        return $process->ending() . "\n$process->output";
    };
    // Skips the allocations of compiling the script.
    static $first = 0;
    if (!$first) for ($step = 1 << 14; $step >= 1; $step >>= 1) $first += str_contains($run($first + $step), 'started') ? 0 : $step;
    $step = $stride ?: 61;
    for ($at = $first + mt_rand(1, $step), $struck = $successes = 0; $successes * $step < 5; $at += $step) {
        $result = $run($at);
        $successes = $result === "status 0\nstarted\nright\n" ? $successes + 1 : 0;
        if ($successes) continue;
        $struck++;
        // 121 is PHP's status for a run that reached the failing allocation and did not get over it.
        if (!preg_match('/^status (121|0)\n.*(Allowed memory size|memory_limit|\nright\n$)/s', $result)) echo "$job, main, at $at: $result\n";
    }
    return $struck;
};

mt_srand(1);
$sweeps = ['main' => [$inMain, jobs()], 'spawner' => [$inThreads, jobs()], 'threads' => [$inThreads, thread_jobs()], 'both' => [$inThreads, jobs()]];
foreach ($sweeps as $victim => [$sweep, $jobs]) {
    $struck = array_map(fn($job) => $sweep($victim, $job), array_keys($jobs));
    echo "$victim: ", array_sum($struck) ?: 'no', ' runs met the limit', "\n";
}
?>
--EXPECTF--
main: %d runs met the limit
spawner: %d runs met the limit
threads: %d runs met the limit
both: %d runs met the limit
