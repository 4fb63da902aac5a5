--TEST--
Coroutines that open the same persistent connection at once share it in turns
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn, suspend};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $client = function (int $n) use ($server) {
        for ($round = 0; $round < 3; $round++) {
            [$found, $id] = $server->pdo([PDO::ATTR_PERSISTENT => true])->query("SELECT $n, $server->connectionId")->fetch(PDO::FETCH_NUM);
            $found === $n || print "wrong row\n";
            suspend();
        }
        return $id;
    };
    show(count(array_unique(await_all_or_fail(array_map(fn($n) => spawn($client, $n), range(1, 6))))));
}
$client = fn($n) => pg_fetch_result(pg_query(pg_pconnect($server->pgAddress()), "SELECT $n"), 0, 0);
show(...array_map(await(...), array_map(fn($n) => spawn($client, $n), range(1, 6))));
?>
--EXPECT--
mysql
1
pgsql
1
1 2 3 4 5 6
