--TEST--
Connecting and querying suspend only the coroutine
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

foreach (each_client() as [$server, $connect]) {
    $server->shutGate();
    $queries = array_map(fn($n) => spawn(fn() => (int) $connect()("SELECT $n, $server->gate")), range(1, 5));
    $server->awaitAtGate(5);
    $server->openGate();
    show(array_map(await(...), $queries));
}
?>
--EXPECT--
PDO mysql
[1,2,3,4,5]
mysqli
[1,2,3,4,5]
PDO pgsql
[1,2,3,4,5]
pgsql
[1,2,3,4,5]
