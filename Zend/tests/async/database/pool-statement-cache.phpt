--TEST--
Cached statements are prepared once, evicted in order of use, and survive a change of schema
--FILE--
<?php
require __DIR__ . '/servers.inc';

foreach (Server::each() as $server) {
    $pdo = $server->pool(1, [PDO::ATTR_EMULATE_PREPARES => false, PDO::ATTR_POOL_STMT_CACHE_SIZE => 2]);
    $run = function (string $query, array $values = []) use ($pdo) {
        $statement = $pdo->prepare($query);
        $statement->execute($values);
        return $statement->fetch(PDO::FETCH_NUM);
    };
    // Each statement that is prepared gets the next number.
    $prepared = fn() => (int) $pdo->query($server->pick(
        "SELECT variable_value FROM information_schema.session_status WHERE variable_name = 'Com_stmt_prepare'",
        'SELECT COUNT(*) FROM pg_prepared_statements',
    ))->fetchColumn();

    $server->admin->exec('INSERT INTO items (value) VALUES (10), (20)');
    $lookUp = 'SELECT * FROM items WHERE id = :id';
    show($run($lookUp, ['id' => 1]), $run($lookUp, ['id' => 2]), $run($lookUp, ['id' => 3]), $prepared());
    show(outcome(fn() => $run($lookUp)), $run($lookUp, ['id' => 1]));

    [$first, $second] = [$pdo->prepare($lookUp), $pdo->prepare($lookUp)];
    $first->execute(['id' => 1]);
    $second->execute(['id' => 2]);
    show($first->fetchColumn(1), $second->fetchColumn(1));
    unset($first, $second);

    $server->admin->exec('ALTER TABLE items ADD COLUMN extra INT DEFAULT 5');
    show($run($lookUp, ['id' => 1]));
}
$pdo->exec('DEALLOCATE ALL');
show($run($lookUp, ['id' => 2]));
array_map($run, ['SELECT 1', 'SELECT 2', 'SELECT 1', 'SELECT 3']);
show($run("SELECT string_agg(statement, ', ' ORDER BY statement) FROM pg_prepared_statements WHERE length(statement) < 50"));
?>
--EXPECT--
mysql
[1,10] [2,20] false 2
PDOException [1,10]
10 20
[1,10,5]
pgsql
[1,10] [2,20] false 2
PDOException [1,10]
10 20
[1,10,5]
[2,20,5]
["SELECT 1, SELECT 3"]
