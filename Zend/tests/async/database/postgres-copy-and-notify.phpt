--TEST--
COPY, notices and notifications work from coroutines
--FILE--
<?php
use function Async\{await, await_all_or_fail, delay, spawn, suspend};

require __DIR__ . '/servers.inc';

$server = new Server('pgsql');
$byName = str_replace('127.0.0.1', 'localhost', $server->source());
[$listener] = await_all_or_fail([spawn(fn() => new PDO($byName, 'weft', getenv('WEFT_SERVER_PASSWORD'))), spawn(suspend(...))]);
$listener->exec('LISTEN loaded');
$notification = spawn(fn() => $listener->pgsqlGetNotify(PDO::FETCH_ASSOC, 600_000)['payload']);

$pdo = $server->pool(2);
$pdo->setNoticeCallback(function ($message) {
    delay(1);
    echo $message;
});
$load = fn($first) => $pdo->copyFromArray('items', array_map(strval(...), range($first, $first + 9999)), fields: 'value');
show(await_all_or_fail([spawn($load, 0), spawn($load, 10000), spawn($load, 20000)]) == [true, true, true]);
show(count(await(spawn(fn() => $pdo->pgsqlCopyToArray('items')))));
await(spawn(fn() => $pdo->exec("DO 'BEGIN RAISE NOTICE ''counted''; END'; NOTIFY loaded, 'all there'")));
show(await($notification));
?>
--EXPECT--
true
30000
NOTICE:  counted
all there
