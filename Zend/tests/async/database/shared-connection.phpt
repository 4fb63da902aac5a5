--TEST--
Coroutines on one connection take turns, and see only their own rows
--FILE--
<?php
use function Async\{await_all_or_fail, spawn, suspend};

require __DIR__ . '/servers.inc';

foreach (each_client() as [$server, $connect]) {
    mt_srand(1);
    $query = $connect();
    $client = function (int $name) use ($query) {
        for ($right = $round = 0; $round < 20; $round++) {
            $size = mt_rand(0, 3) ? 1 : 50_000;
            $right += $query("SELECT REPEAT('$name-$round', $size)") === str_repeat("$name-$round", $size);
            mt_rand(0, 2) || suspend();
        }
        return $right;
    };
    show(array_sum(await_all_or_fail(array_map(fn($n) => spawn($client, $n), range(1, 10)))));
}
?>
--EXPECT--
PDO mysql
200
mysqli
200
PDO pgsql
200
pgsql
200
