--TEST--
Errors and insert ids belong to each coroutine; attributes to the whole pool
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(1);
    $pdo->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_SILENT);
    $pdo->query('SELECT * FROM missing');
    show(await(spawn(fn() => [$pdo->errorCode(), $pdo->exec('SELECT FROM WHERE'), substr($pdo->errorCode(), 0, 2)])));
    show(str_contains($pdo->errorInfo()[2], 'missing'));

    $insert = function (int $value) use ($pdo) {
        $pdo->prepare('INSERT INTO items (value) VALUES (?)')->execute([$value]);
        return $pdo->query('SELECT value FROM items WHERE id = ' . $pdo->lastInsertId())->fetchColumn();
    };
    show(array_map(await(...), array_map(fn($n) => spawn($insert, $n), [30, 20, 10])));
    $pdo->exec('INSERT INTO items (value) VALUES (0)');
    await(spawn($insert, 0));
    show(outcome($pdo->lastInsertId(...)));

    $pdo = $server->pool(3, [PDO::ATTR_POOL_MIN => 2]);
    $pdo->setAttribute(PDO::ATTR_CASE, PDO::CASE_UPPER);
    $pdo->setAttribute(PDO::ATTR_DEFAULT_FETCH_MODE, PDO::FETCH_ASSOC);
    $pdo->setAttribute(PDO::ATTR_EMULATE_PREPARES, $emulated = $server->pick(false, true));
    $look = fn() => [$pdo->query('SELECT 1 AS one')->fetch(), $pdo->getAttribute(PDO::ATTR_EMULATE_PREPARES) === $emulated];
    show(array_values(array_unique(await_all_or_fail([spawn($look), spawn($look), spawn($look)]), SORT_REGULAR)));
}
?>
--EXPECT--
mysql
["00000",false,"42"]
true
[30,20,10]
4
[[{"ONE":1},true]]
pgsql
["00000",false,"42"]
true
[30,20,10]
PDOException
[[{"ONE":1},true]]
