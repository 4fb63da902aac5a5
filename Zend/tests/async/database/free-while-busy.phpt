--TEST--
Freeing a statement or closing a connection does not disturb another coroutine's query
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

function while_busy(Server $server, Closure $query, Closure $meanwhile): void {
    $server->shutGate();
    $running = spawn($query, "SELECT 7, $server->gate");
    $server->awaitAtGate(1);
    $meanwhile();
    $server->openGate();
    show((int) await($running));
}

foreach (Server::each() as $server) {
    $pdo = $server->pdo([PDO::ATTR_EMULATE_PREPARES => false]);
    $dropped = $pdo->query('SELECT 1');
    $cycle = new stdClass();
    [$cycle->self, $cycle->statement] = [$cycle, $pdo->query('SELECT 2')];
    $buffered = $pdo->query('SELECT 3');
    while_busy($server, fn($query) => $pdo->query($query)->fetchColumn(), function () use (&$dropped, &$cycle, $buffered) {
        $dropped = $cycle = null;
        gc_collect_cycles();
        show($buffered->fetchColumn());
    });
    show($pdo->query('SELECT 8')->fetchColumn());

    $link = $server->pick($server->mysqli(...), fn() => pg_connect($server->pgAddress()))();
    $query = $server->pick(fn($query) => $link->query($query)->fetch_column(), fn($query) => pg_fetch_result(pg_query($link, $query), 0, 0));
    while_busy($server, $query, function () use ($server, $link, $query, &$closing, &$late) {
        $closing = spawn($server->pick('mysqli_close', 'pg_close'), $link);
        $late = spawn(outcome(...), fn() => $query('SELECT 9'));
    });
    show(await($closing), await($late));
}
?>
--EXPECT--
mysql
3
7
8
7
true Error
pgsql
3
7
8
7
true Error
