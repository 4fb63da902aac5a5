--TEST--
After a fatal error, a shutdown function never gets an abandoned coroutine's rows
--FILE--
<?php
use function Async\{delay, spawn};

require __DIR__ . '/servers.inc';

$server = new Server('mysql');
$pdo = $server->pdo();
$pool = $server->pool(2);
register_shutdown_function(function () use ($server, $pdo, $pool) {
    $server->openGate();
    show(outcome(fn() => $pdo->query('SELECT 2')->fetchColumn()), $pool->query('SELECT 3')->fetchColumn());
});
$server->shutGate();
spawn(fn() => $pdo->query("SELECT 1, $server->gate"));
spawn(fn() => $pool->query("SELECT 1, $server->gate"));
$server->awaitAtGate(2);
spawn(fn() => eval('function show() {}'));
delay(600_000);
?>
--EXPECTF--
Fatal error: Cannot redeclare %s
PDOException 3
