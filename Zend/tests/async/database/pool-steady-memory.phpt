--TEST--
Coroutines that come and go leave nothing behind in a pool
--FILE--
<?php
use function Async\{await_all_or_fail, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(2, [PDO::ATTR_EMULATE_PREPARES => false, PDO::ATTR_POOL_STMT_CACHE_SIZE => 2]);
    $work = function (int $n) use ($pdo) {
        $pdo->setAttribute(PDO::ATTR_CASE, $n % 2);
        $pdo->prepare('SELECT value FROM items WHERE id = ? + ' . $n % 3)->execute([$n]);
        outcome(fn() => $pdo->query('SELECT * FROM missing'));
    };
    $round = fn() => await_all_or_fail(array_map(fn($n) => spawn($work, $n), range(1, 150)));
    $round();
    $before = memory_get_usage();
    $round();
    $round();
    show(memory_get_usage() - $before < 300 * 64);
}
?>
--EXPECT--
mysql
true
pgsql
true
