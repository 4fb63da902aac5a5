--TEST--
Wherever a coroutine is cancelled, it sees only the cancellation and the pool stays sound
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(2, [PDO::ATTR_EMULATE_PREPARES => false, PDO::ATTR_POOL_STMT_CACHE_SIZE => 1]);
    $work = function (int $value) use ($pdo) {
        $pdo->beginTransaction();
        foreach ([$value, -$value] as $half) {
            $pdo->prepare('INSERT INTO items (value) VALUES (?)')->execute([$half]);
        }
        strlen($pdo->query("SELECT REPEAT('x', 300000)")->fetchColumn()) === 300000 || print "wrong row\n";
        return $pdo->commit() ? 'done' : 'not committed';
    };
    mt_srand(2);
    $outcomes = [];
    for ($round = 1; $round <= 40; $round++) {
        $victim = spawn($work, $round);
        for ($steps = mt_rand(0, 12); $steps > 0; $steps--) {
            usleep(100);
        }
        $victim->cancel();
        $outcomes[] = outcome(fn() => await($victim));
        $pdo->query("SELECT $round")->fetchColumn() === $round || print "wrong row\n";
    }
    show(array_diff($outcomes, ['done', Async\AsyncCancellation::class]), await(spawn($work, 100)));
    show(array_sum($server->values()), $pdo->getPool()->activeCount());
}
?>
--EXPECT--
mysql
[] done
0 0
pgsql
[] done
0 0
