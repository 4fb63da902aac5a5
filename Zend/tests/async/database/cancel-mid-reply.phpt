--TEST--
A connection that is cancelled mid-reply is never used again; one cancelled in line is unharmed
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

foreach (each_client() as [$server, $connect]) {
    $query = $connect();
    $server->shutGate();
    $running = spawn($query, "SELECT 1, $server->gate");
    $inLine = spawn($query, 'SELECT 2');
    $server->awaitAtGate(1);
    $inLine->cancel();
    show(outcome(fn() => await($inLine)));
    $server->openGate();
    show((int) await($running), (int) $query('SELECT 3'));

    $server->shutGate();
    $running = spawn($query, "SELECT 'stale', $server->gate");
    $server->awaitAtGate(1);
    $running->cancel();
    show(outcome(fn() => await($running)));
    // PostgreSQL is told to give the query up.
    $server->driver === 'pgsql' && $server->awaitAtGate(0);
    $server->openGate();
    $server->awaitAtGate(0);
    show(is_subclass_of(@outcome(fn() => $query('SELECT 4') ?: throw new LogicException()), Throwable::class));
}
?>
--EXPECT--
PDO mysql
Async\AsyncCancellation
1 3
Async\AsyncCancellation
true
mysqli
Async\AsyncCancellation
1 3
Async\AsyncCancellation
true
PDO pgsql
Async\AsyncCancellation
1 3
Async\AsyncCancellation
true
pgsql
Async\AsyncCancellation
1 3
Async\AsyncCancellation
true
