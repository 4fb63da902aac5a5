--TEST--
The opcache functions work with no ini setting, and waste no memory
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$file = project(['a.php' => '<?php function a() {} return 1;']) . '/a.php';
$say = fn(string $step, bool $result) => printf("%s: %d, cached: %d\n", $step, $result, opcache_is_script_cached($file));

$say('compile', opcache_compile_file($file));
$used = opcache_get_status()['memory_usage']['used_memory'];
$say('invalidate', opcache_invalidate($file, true));
$say('require', require $file);
$say('reset', opcache_reset());
$say('in a thread', Async\await(Async\spawn_thread(fn() => opcache_reset() && require $file)));
$say('missing', opcache_invalidate("$file.missing"));
var_dump(opcache_get_status()['memory_usage']['used_memory'] - $used);
?>
--EXPECT--
compile: 1, cached: 1
invalidate: 1, cached: 0
require: 1, cached: 1
reset: 1, cached: 0
in a thread: 1, cached: 1
missing: 0, cached: 1
int(0)
