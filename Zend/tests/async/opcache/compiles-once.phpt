--TEST--
With no ini setting, a file is compiled once for all threads
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$file = project(['library.php' => '<?php class Counter {} return fn() => 1;']) . '/library.php';
$before = opcache_get_status()['opcache_statistics']['misses'];

$threads = array_map(fn() => Async\spawn_thread(fn() => (require $file)()), range(1, 4));
echo 'results: ', array_sum(array_map(Async\await(...), $threads)), "\n";
$hits = opcache_get_status()['scripts'][$file]['hits'];
show('closure', require $file);

$status = opcache_get_status();
echo 'compilations: ', $status['opcache_statistics']['misses'] - $before, "\n";
echo 'further hits: ', $status['scripts'][$file]['hits'] - $hits, "\n";
echo 'this script: ', var_export(opcache_is_script_cached(__FILE__), true), "\n";
?>
--EXPECT--
results: 4
closure: 1
compilations: 1
further hits: 1
this script: true
