--TEST--
The pool runs as many queries at once as it has connections, and no more
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(3, [PDO::ATTR_POOL_MIN => 2]);
    $pool = $pdo->getPool();
    show(count($pool), $pool->idleCount(), $pool->activeCount());
    $server->shutGate();
    $queries = array_map(fn() => spawn(fn() => $pdo->query("SELECT $server->connectionId, $server->gate")->fetchColumn()), range(1, 12));
    $server->awaitAtGate(3);
    show(count($pool), $pool->idleCount(), $pool->activeCount());
    $server->openGate();
    show(count(array_unique(await_all_or_fail($queries))), $pool->idleCount(), $pool->activeCount());

    // Coroutines that wait for other things, or never stop querying, keep nobody out.
    $pdo = $server->pool(1);
    $channel = new Async\Channel();
    $idler = spawn(fn() => $pdo->exec('INSERT INTO items (value) VALUES (1)') + $channel->recv());
    $poller = spawn(function () use ($pdo) {
        while ($pdo->query('SELECT COUNT(*) FROM items')->fetchColumn() < 2);
        return 'seen';
    });
    spawn(fn() => $channel->send($pdo->exec('INSERT INTO items (value) VALUES (2)')));
    show(await($idler), await($poller));
}
?>
--EXPECT--
mysql
2 2 0
3 0 3
3 3 0
2 seen
pgsql
2 2 0
3 0 3
3 3 0
2 seen
