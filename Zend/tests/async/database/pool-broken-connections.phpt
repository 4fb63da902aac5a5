--TEST--
The pool replaces a broken connection, and no part of its transaction is committed
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(1);
    $id = fn() => $pdo->query("SELECT $server->connectionId")->fetchColumn();
    $insert = fn($value) => outcome(fn() => $pdo->exec("INSERT INTO items (value) VALUES ($value)"));

    $server->kill(await(spawn($id)));
    show('while idle:', await(spawn($insert, 1)));

    $server->kill($id());
    show('in use:', $insert(2), $insert(3));

    foreach (['commit', 'rollBack'] as $ending) {
        $pdo->beginTransaction();
        $insert(4);
        $server->kill($id());
        show("before $ending:", $insert(5), $insert(6), $pdo->inTransaction(), outcome($pdo->$ending(...)), $pdo->inTransaction());
    }
    $insert(7);
    show($server->values());
}
?>
--EXPECT--
mysql
while idle: 1
in use: PDOException 1
before commit: PDOException PDOException true PDOException false
before rollBack: PDOException PDOException true true false
[1,3,7]
pgsql
while idle: 1
in use: PDOException 1
before commit: PDOException PDOException true PDOException false
before rollBack: PDOException PDOException true true false
[1,3,7]
