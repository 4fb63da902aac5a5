--TEST--
However the script ends under load, SIGTERM and SIGINT included, it ends in order (WEFT_ROUNDS)
--FILE--
<?php
require __DIR__ . '/process.inc';

const ENDINGS = [
    ['exit'], ['exit in a coroutine'], ['exception'], ['exception in a coroutine'], ['graceful_shutdown'],
    ['fatal error'], ['fatal error in a coroutine'], ['memory limit'], ['memory limit in a coroutine'], ['time limit'],
    ['awaited signal', SIGTERM], ['awaited signal', SIGINT], ['signal handler', SIGTERM], ['signal handler', SIGINT],
    ['unhandled signal', SIGTERM], ['unhandled signal', SIGINT],
];

function summary(string $ending, ?int $signal = null): string
{
    // Killed outright, it cannot remove its files.
    $process = new Process(['-dmemory_limit=48M', __DIR__ . '/in-flight.inc', $ending, mt_rand(0, 20_000)], ['TMPDIR' => SCRATCH]);
    $started = (int) $process->line();
    if ($signal) $process->signal($signal);
    $summary = $process->ending();
    preg_match_all('/^finally (.*)/m', $process->output, $names);
    $inThread = preg_grep('/in a thread$|^sending$|^computing$/', $names[1]);
    if (array_unique($names[1]) !== $names[1]) $summary .= ', a finally block ran twice';
    // exit() skips the finally blocks of the coroutine that calls it, which for a handler is whichever was running.
    $summary .= ', clean-up ' . match (true) {
        count($names[1]) >= $started - (int) ($ending === 'signal handler') => 'everywhere',
        count($names[1]) === 0 => 'nowhere',
        count($inThread) === count($names[1]) && count($inThread) === $started / 2 - 1 => 'in threads',
        default => 'only in ' . implode(', ', $names[1]),
    };
    $rest = preg_replace(['/^finally .*\n/m', '/^(Stack trace:|#\d.*|  thrown in .*)\n/m', '/ (in \/|at \S+\.[ch]|\().*/'], '', $process->output);
    return implode(', ', [$summary, ...array_filter(explode("\n", $rest))]);
}

require __DIR__ . '/../io/io.inc';
define('SCRATCH', scratch_directory());
// A shell that starts a command in the background has it ignore SIGINT, and children would inherit that.
pcntl_signal(SIGINT, SIG_DFL);
mt_srand(1);
foreach (ENDINGS as $ending) {
    $summaries = array_map(fn() => summary(...$ending), range(1, getenv('WEFT_ROUNDS') ?: 1));
    echo implode(' ', $ending), ': ', implode("\n  or ", array_unique($summaries)), "\n";
}
?>
--EXPECT--
exit: status 3, clean-up everywhere, shutdown function
exit in a coroutine: status 3, clean-up everywhere, shutdown function
exception: status 255, clean-up everywhere, Fatal error: Uncaught LogicException, shutdown function
exception in a coroutine: status 255, clean-up everywhere, Fatal error: Uncaught LogicException, shutdown function
graceful_shutdown: status 0, clean-up everywhere, shutdown function
fatal error: status 255, clean-up in threads, Fatal error: Cannot redeclare function idle(), shutdown function
fatal error in a coroutine: status 255, clean-up in threads, Fatal error: Cannot redeclare function idle(), shutdown function
memory limit: status 255, clean-up in threads, Fatal error: Allowed memory size of 50331648 bytes exhausted, shutdown function
memory limit in a coroutine: status 255, clean-up in threads, Fatal error: Allowed memory size of 50331648 bytes exhausted, shutdown function
time limit: status 255, clean-up in threads, Fatal error: Maximum execution time of 1 second exceeded, shutdown function
awaited signal 15: status 0, clean-up everywhere, shutdown function
awaited signal 2: status 0, clean-up everywhere, shutdown function
signal handler 15: status 3, clean-up everywhere, shutdown function
signal handler 2: status 3, clean-up everywhere, shutdown function
unhandled signal 15: signal 15, clean-up nowhere
unhandled signal 2: signal 2, clean-up nowhere
