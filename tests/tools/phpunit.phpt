--TEST--
Debian's PHPUnit runs with default settings, and its tests use coroutines and pools
--FILE--
<?php
require __DIR__ . '/../programs/support.inc';

chdir(scratch_folder());
exec(escapeshellarg(PHP_BINARY) . ' -n /usr/bin/phpunit ' . escapeshellarg(__DIR__ . '/PoolTest.php') . ' 2>&1', $lines, $status);
echo $status === 0 ? end($lines) : implode("\n", $lines);
?>
--EXPECTF--
OK (4 tests, %d assertions)
