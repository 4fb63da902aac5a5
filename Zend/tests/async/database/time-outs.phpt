--TEST--
The drivers' time-outs hold in coroutines, and connecting can be cancelled
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

$silent = stream_socket_server('tcp://127.0.0.1:0');
$port = explode(':', stream_socket_get_name($silent, false))[1];
$attempts = [
    fn() => new PDO("mysql:host=127.0.0.1;port=$port"),
    fn() => new mysqli('127.0.0.1', port: $port),
    fn() => new PDO("pgsql:host=127.0.0.1;port=$port", options: [PDO::ATTR_TIMEOUT => 2]),
    fn() => pg_connect("host=127.0.0.1 port=$port connect_timeout=2"),
];
foreach ($attempts as $connect) {
    $attempt = spawn($connect);
    $peers[] = stream_socket_accept($silent);
    $attempt->cancel();
    show(outcome(fn() => await($attempt)));
}

$server = new Server('mysql');
$server->shutGate();
ini_set('mysqlnd.net_read_timeout', 1);
$attempts[] = fn() => $server->pdo()->query("SELECT $server->gate");
show(array_map(await(...), array_map(fn($connect) => spawn(fn() => @outcome($connect)), $attempts)));
?>
--EXPECT--
Async\AsyncCancellation
Async\AsyncCancellation
Async\AsyncCancellation
Async\AsyncCancellation
["PDOException","mysqli_sql_exception","PDOException",false,"PDOException"]
