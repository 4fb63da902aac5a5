--TEST--
A signal ends the process again once its future has completed, been cancelled or been dropped
--FILE--
<?php
use function Async\signal;

foreach (['posix_kill(getmypid(), SIGTERM); $future->await()', '$future->cancel()', 'unset($future)', ''] as $step) {
    $code = "\$future = Async\\signal(Async\\Signal::SIGTERM); $step; posix_kill(getmypid(), SIGTERM);";
    echo proc_close(proc_open([PHP_BINARY, '-n', '-r', $code], [], $pipes)), "\n";
}
?>
--EXPECT--
15
15
15
0
