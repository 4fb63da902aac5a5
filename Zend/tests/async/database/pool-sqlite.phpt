--TEST--
Pooled SQLite writers wait for each other's locks, and share functions
--FILE--
<?php
use function Async\{await, delay, spawn, suspend};

require __DIR__ . '/servers.inc';

chdir(sys_get_temp_dir());
$file = tempnam('.', 'weft');
$pdo = new PDO('sqlite:' . basename($file), options: [PDO::ATTR_POOL_ENABLED => true, PDO::ATTR_POOL_STMT_CACHE_SIZE => 4]);
chdir(__DIR__);
$pdo->exec('PRAGMA synchronous = OFF; CREATE TABLE items (value INT)');
new class ($pdo) {
    public function __construct(PDO $pdo) { $pdo->sqliteCreateFunction('twice', [$this, 'twice'], 1); }
    private function twice(int $value): int { suspend(); return 2 * $value; }
};
$write = function (int $value) use ($pdo) {
    $pdo->exec('BEGIN IMMEDIATE');
    $pdo->prepare('INSERT INTO items VALUES (twice(?))')->execute([$value]);
    delay(2);
    $pdo->commit();
    delay(2);
    return $pdo->query('SELECT value FROM items WHERE rowid = ' . $pdo->lastInsertId())->fetchColumn();
};
show(array_map(await(...), array_map(fn($n) => spawn($write, $n), range(1, 4))));

$pdo->exec('BEGIN IMMEDIATE');
$blocked = spawn($write, 5);
delay(5);
$blocked->cancel();
show(outcome(fn() => await($blocked)), $pdo->commit(), await(spawn($write, 6)));
unlink($file);
?>
--EXPECT--
[2,4,6,8]
Async\AsyncCancellation true 12
