--TEST--
Superglobals are a private copy of the spawner's, built only when used
--FILE--
<?php
use function Async\{await, spawn_thread};

$_GET['page'] = '2';
$_ENV['APP'] = 'shop';
$_SERVER['handle'] = STDERR;
$_SERVER['HOST'] = 'example';

echo await(spawn_thread(function () {
    $seen = [$_GET['page'], $_ENV['APP'], $_SERVER['HOST'], isset($_SERVER['handle']), $_POST, $_COOKIE];
    $_GET['page'] = '3';
    return json_encode([$seen, await(spawn_thread(fn() => $_GET['page']))]);
})), "\n";
echo $_GET['page'], "\n";
$_GET['page'] = '4';
echo await(spawn_thread(fn() => $_GET['page'])), "\n";

var_dump(await(spawn_thread(eval('return fn() => array_keys($GLOBALS);'))));
?>
--EXPECT--
[["2","shop","example",false,[],[]],"3"]
2
4
array(0) {
}
