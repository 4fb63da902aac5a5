--TEST--
Calls with no other wait between them stay together, but an endless run lets others in
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pdo([PDO::ATTR_EMULATE_PREPARES => false]);
    $shared = $pdo->prepare('SELECT value FROM items WHERE id = ?');
    $client = function (int $name) use ($pdo, $shared) {
        $pdo->beginTransaction();
        $pdo->prepare('INSERT INTO items (value) VALUES (?)')->execute([$name]);
        $shared->bindValue(1, $pdo->lastInsertId());
        $shared->execute();
        $found = $shared->fetchColumn();
        $name % 2 ? $pdo->commit() : $pdo->rollBack();
        return $found;
    };
    show(array_map(await(...), array_map(fn($n) => spawn($client, $n), range(1, 6))), $server->values());

    $poller = spawn(function () use ($pdo) {
        while (!$pdo->query('SELECT COUNT(*) FROM items WHERE value = 99')->fetchColumn());
        return 'seen';
    });
    spawn(fn() => $pdo->exec('INSERT INTO items (value) VALUES (99)'));
    show(await($poller));
}
?>
--EXPECT--
mysql
[1,2,3,4,5,6] [1,3,5]
seen
pgsql
[1,2,3,4,5,6] [1,3,5]
seen
