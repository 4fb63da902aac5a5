--TEST--
A file loaded by require_once may wait for coroutines that require it too
--FILE--
<?php
use function Async\{await, spawn};

$path = tempnam(sys_get_temp_dir(), 'once');
file_put_contents($path, '<?php Async\await(Async\spawn(function () { require_once __FILE__; echo "inner\n"; })); echo "body\n";');
await(spawn(function () use ($path) { require_once $path; }));
unlink($path);
?>
--EXPECT--
inner
body
