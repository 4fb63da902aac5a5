--TEST--
Generated programs deliver each message once, settle each future once, run each finally once and lose no exception
--FILE--
<?php
require __DIR__ . '/programs.inc';

$first = (int) (getenv('WEFT_SEED') ?: 1);
$count = (int) (getenv('WEFT_PROGRAMS') ?: 3000);
for ($seed = $first; $seed < $first + $count; $seed++) {
    // Only debug builds know this setting.
    ini_set('async.schedule_seed', $seed);
    new Program($seed)->run();
    if ($seed % 100 === 0) gc_collect_cycles();
    if ($seed === $first + 499) $settled = memory_get_usage();
}
gc_collect_cycles();
echo memory_get_usage() - ($settled ?? PHP_INT_MAX) < 1 << 20 ? 'level' : 'grew', "\n";
echo count(Async\get_coroutines()), " coroutine\n";
?>
--EXPECT--
level
1 coroutine
