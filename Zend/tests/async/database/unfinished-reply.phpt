--TEST--
A reply that one coroutine has yet to read keeps the others waiting
--FILE--
<?php
use function Async\{await, delay, spawn};

require __DIR__ . '/servers.inc';

$mysql = new Server('mysql');
$link = $mysql->mysqli();
$pdo = $mysql->pdo([Pdo\Mysql::ATTR_USE_BUFFERED_QUERY => false]);
$pg = pg_connect(new Server('pgsql')->pgAddress());
function slowly(iterable $rows): int {
    foreach ($rows as $row) {
        delay(1);
        $sum = ($sum ?? 0) + $row['n'];
    }
    return $sum;
}
$readers = [
    'unbuffered' => fn($query) => slowly($link->query($query, MYSQLI_USE_RESULT)),
    'unbuffered PDO' => fn($query) => slowly($pdo->query($query)),
    'get_result' => function ($query) use ($link) {
        ($statement = $link->prepare($query))->execute();
        delay(1);
        return slowly($statement->get_result());
    },
    'multi_query' => function ($query) use ($link) {
        $link->multi_query("SELECT 0; $query");
        $link->store_result();
        delay(1);
        $link->next_result();
        return slowly($link->store_result());
    },
    'poll' => function ($query) use ($link) {
        $link->query($query, MYSQLI_ASYNC);
        [$read, $error, $rejected] = [[$link], [], []];
        return mysqli::poll($read, $error, $rejected, 60) * slowly($link->reap_async_query());
    },
    'pg_send_query' => function ($query) use ($pg) {
        pg_send_query($pg, $query);
        delay(1);
        return slowly(pg_fetch_all(pg_get_result($pg)));
    },
];
foreach ($readers as $name => $read) {
    show($name, array_map(await(...), array_map(fn($n) => spawn($read, "SELECT {$n}00 AS n UNION SELECT $n"), [1, 2, 3])));
}

// Nobody waits for a reader that has ended.
$kept = spawn(fn() => $link->query('SELECT 1', MYSQLI_USE_RESULT));
show(await(spawn(fn() => outcome(fn() => $link->query('SELECT 2')))));
?>
--EXPECT--
unbuffered [101,202,303]
unbuffered PDO [101,202,303]
get_result [101,202,303]
multi_query [101,202,303]
poll [101,202,303]
pg_send_query [101,202,303]
mysqli_sql_exception
