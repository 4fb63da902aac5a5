--TEST--
Each thread of a pool overlaps queries on its own PDO pool
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $threads = new Async\ThreadPool(2);
    $task = static function (string $source, string $gate, int $first): int {
        $pdo = new PDO($source, 'weft', getenv('WEFT_SERVER_PASSWORD'), [PDO::ATTR_POOL_ENABLED => true]);
        $query = fn($n) => $pdo->query("SELECT $n, $gate")->fetchColumn();
        return array_sum(await_all_or_fail([spawn($query, $first), spawn($query, $first + 1)]));
    };
    $server->shutGate();
    $sums = [$threads->submit($task, $server->source(), $server->gate, 1), $threads->submit($task, $server->source(), $server->gate, 10)];
    $server->awaitAtGate(4);
    $server->openGate();
    show(array_map(await(...), $sums));
    $threads->close();
}
?>
--EXPECT--
mysql
[3,21]
pgsql
[3,21]
