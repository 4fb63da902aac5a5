--TEST--
Short of descriptors, threads or address space, a job is right or fails with an error (WEFT_STRIDE=1 tries more sizes)
--FILE--
<?php
require __DIR__ . '/process.inc';
require __DIR__ . '/jobs.inc';

$thorough = getenv('WEFT_STRIDE');
$amounts = [
    'descriptors' => $thorough ? range(0, 12) : [0, 1, 2, 4],
    'threads' => $thorough ? [0, 1, 2] : [0, 1],
    'kilobytes' => $thorough ? [...range(0, 20_000, 2000), ...range(70_000, 300_000, 5000)] : [0, 8400, 100_000],
];
// A sanitizer maps memory of its own as it goes, and dies without.
if (getenv('SKIP_ASAN')) $amounts['kilobytes'] = [];
foreach ($amounts as $resource => $lefts) {
    $failures = 0;
    foreach (array_keys(jobs()) as $job) foreach ($lefts as $left) {
        $process = new Process(['-ddisplay_errors=0', '-dlog_errors=0', __DIR__ . '/short-of.inc', $resource, $job, $left]);
        $result = $process->ending() . "\n$process->output";
        $failures += !str_contains($result, 'verdict: right');
        $recovered = preg_match('/^status 0\n.*verdict: .*(right|Exception: ).*afterwards: .*right\n$/s', $result);
        // As on stock PHP, a heap that cannot grow ends the process.
        $ended = $resource === 'kilobytes' && preg_match('/^status (1|255)\n.*(Out of memory|mmap\(\) failed)/s', $result);
        if (!$recovered && !$ended) echo "$job with $left $resource: $result\n";
    }
    echo "$resource: ", $failures || !$lefts ? $failures : 'none', ' of ', count(jobs()) * count($lefts), " runs were refused\n";
}
?>
--EXPECTF--
descriptors: %d of %d runs were refused
threads: %d of %d runs were refused
kilobytes: %d of %d runs were refused
