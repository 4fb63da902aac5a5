--TEST--
A transaction keeps its connection, and is rolled back if its coroutine ends first
--INI--
zend.exception_ignore_args=1
--FILE--
<?php
use function Async\{await, delay, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(2);
    $endings = [
        1 => fn() => $pdo->commit(),
        fn() => $pdo->rollBack(),
        fn() => 'forgotten',
        fn() => throw new LogicException(),
        fn() => $pdo->query('SELECT 5'),
        fn() => $pdo->exec('COMMIT'),
    ];
    $work = function (int $value) use ($pdo, $endings) {
        $value % 2 ? $pdo->beginTransaction() : $pdo->exec('BEGIN');
        $pdo->exec("INSERT INTO items (value) VALUES ($value)");
        delay(2);
        $pdo->inTransaction() || print "not in a transaction\n";
        return $endings[$value]();
    };
    $results = array_map(fn($job) => outcome(fn() => await($job)), array_map(fn($n) => spawn($work, $n), range(1, 6)));
    show($server->values(), $pdo->inTransaction(), $results[3]);

    // A statement that outlives its coroutine, and even its PDO, still works.
    $statement = $results[4];
    $pool = $pdo->getPool();
    show($pool->activeCount());
    unset($pdo, $endings, $work, $results);
    show($statement->execute(), $statement->fetchColumn(), $pool->isClosed());
    unset($statement);
    show(count($pool));
}
?>
--EXPECT--
mysql
[1,6] false LogicException
1
true 5 true
0
pgsql
[1,6] false LogicException
1
true 5 true
0
