--TEST--
The cache starts only when threads do, and serves what was compiled before
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$folder = project([
    'main.php' => '<?php
        interface Early {}
        class Before implements Early { static $n = 0; function make(): Before { return new class extends Before {}; } }
        $mapped = fn() => str_contains(file_get_contents("/proc/self/maps"), "/dev/zero");
        $object = new Before()->make();
        opcache_invalidate(__FILE__);
        var_dump($mapped());
        require __DIR__ . "/threads.php";
        var_dump($mapped());',
    'threads.php' => '<?php
        class After extends Before { function make(): After { return $this; } }
        Before::$n++;
        $results = Async\await(Async\spawn_thread(fn() => [$object->make(), new After, ++Before::$n]));
        var_dump($results[0]::class === $object::class, $results[1]->make() instanceof Early, $results[2], After::$n);',
]);
echo run_php(["$folder/main.php"]);
?>
--EXPECT--
bool(false)
bool(true)
bool(true)
int(1)
int(1)
bool(true)
