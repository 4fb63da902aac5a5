--TEST--
A fatal error beside a coroutine that waits for an SQLite lock leaves the database unlocked and unchanged
--INI--
display_errors=0
log_errors=0
--FILE--
<?php
use function Async\{await, spawn, spawn_thread};

require __DIR__ . '/../io/io.inc';

$calls = [
    'commit' => fn($pdo) => $pdo->beginTransaction() && $pdo->exec('INSERT INTO t VALUES (3)') && $pdo->commit(),
    'exec' => fn($pdo) => $pdo->exec('INSERT INTO t VALUES (3)'),
    'query' => fn($pdo) => $pdo->query('INSERT INTO t VALUES (3)'),
];
$source = 'sqlite:' . scratch_directory() . '/locked.db';
$reader = new PDO($source, options: [PDO::ATTR_TIMEOUT => 1]);
$reader->exec('CREATE TABLE t (n); INSERT INTO t VALUES (1), (2)');

foreach ($calls as $name => $call) foreach ([false, true] as $persistent) {
    $cursor = $reader->query('SELECT n FROM t');
    [$asked, $released] = [new Async\ThreadChannel(1), new Async\ThreadChannel(1)];
    $thread = spawn_thread(function () use ($source, $call, $persistent, $asked, $released) {
        // With the reader gone, nothing else would keep the abandoned call's work from being committed.
        register_shutdown_function(function () use ($asked, $released) { $asked->send(true); $released->recv(); });
        spawn($call, new PDO($source, options: [PDO::ATTR_PERSISTENT => $persistent]));
        await(spawn(fn() => eval('function twice() {} function twice() {}')));
    });
    $asked->recv();
    $cursor = null;
    $released->send(true);
    try {
        await($thread);
    } catch (Async\ThreadTransferException) {
        echo "$name: ", $reader->exec('UPDATE t SET n = n + 1'), " rows\n";
    }
}
?>
--EXPECT--
commit: 2 rows
commit: 2 rows
exec: 2 rows
exec: 2 rows
query: 2 rows
query: 2 rows
