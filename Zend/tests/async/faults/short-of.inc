<?php
// php short-of.inc RESOURCE JOB LEFT: does a job with only so much of something left, and again once there is plenty.

require __DIR__ . '/jobs.inc';

/** Each returns the function that ends the shortage. */
function leave_descriptors(int $left): Closure
{
    posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, 64);
    for ($hoard = []; $file = @fopen('/dev/null', 'r');) $hoard[] = $file;
    array_splice($hoard, 0, $left);
    return fn() => array_map(fclose(...), $hoard);
}

function leave_threads(int $left): Closure
{
    // The limit counts all of a user's threads, and does not bind root.
    if (posix_geteuid() === 0) posix_setuid(65534);
    $most = posix_getrlimit(POSIX_RLIMIT_NPROC)[1];
    $most = $most === 'unlimited' ? POSIX_RLIMIT_INFINITY : $most;
    // Finished threads are used again.
    $gate = new Async\ThreadChannel(1);
    for ($threads = []; $left--;) $threads[] = Async\spawn_thread(static fn() => iterator_to_array($gate));
    $gate->close();
    Async\await_all_or_fail($threads);
    posix_setrlimit(POSIX_RLIMIT_NPROC, 0, $most);
    return fn() => posix_setrlimit(POSIX_RLIMIT_NPROC, $most, $most);
}

function leave_kilobytes(int $left): Closure
{
    preg_match('/VmSize:\s+(\d+)/', file_get_contents('/proc/self/status'), $size);
    posix_setrlimit(POSIX_RLIMIT_AS, ($size[1] + $left) * 1024, POSIX_RLIMIT_INFINITY);
    return fn() => posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
}

[, $resource, $job, $left] = $argv;
$relieve = "leave_$resource"((int) $left);
echo 'verdict: ', verdict_on($job), "\n";
$relieve();
echo 'afterwards: ', verdict_on($job), "\n";
