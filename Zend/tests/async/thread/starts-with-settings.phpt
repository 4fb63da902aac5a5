--TEST--
A thread starts with its spawner's settings, but no time limit and no error handler
--FILE--
<?php
use function Async\{await, spawn_thread};

chdir('/usr');
putenv('WEFT_STAGE=test');
setlocale(LC_ALL, 'C.UTF-8');
date_default_timezone_set('Europe/Oslo');
ini_set('precision', '5');
ini_set('memory_limit', '77M');
error_reporting(E_ALL & ~E_NOTICE);
set_time_limit(600);
set_error_handler(fn() => true);

$look = fn() => json_encode([
    getcwd(), getenv('WEFT_STAGE'), setlocale(LC_ALL, '0'), date_default_timezone_get(), strval(acos(-1)), ini_get('memory_limit'),
    error_reporting() & E_NOTICE, ini_get('max_execution_time'), set_error_handler(null),
], JSON_UNESCAPED_SLASHES) . "\n";
echo await(spawn_thread($look));
echo await(spawn_thread(fn() => await(spawn_thread($look))));
?>
--EXPECT--
["/usr","test","C.UTF-8","Europe/Oslo","3.1416","77M",0,"0",null]
["/usr","test","C.UTF-8","Europe/Oslo","3.1416","77M",0,"0",null]
