--TEST--
Debian's Predis has 200 blocking calls under way at once, from coroutines
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
use function Async\{await_all_or_fail, spawn};

require __DIR__ . '/servers.inc';

require '/usr/share/php/Predis/autoload.php';

$redis = new Predis\Client(redis_url(1));
$calls = array_map(fn($n) => spawn(fn() => new Predis\Client(redis_url(1))->blpop(["list $n"], 0)[1] === "item $n"), range(1, 200));
until(fn() => count(array_filter($redis->client('list'), fn($client) => $client['cmd'] === 'blpop' && $client['db'] === '1')) === 200);
foreach (range(200, 1) as $n) {
    $redis->rpush("list $n", ["item $n"]);
}
show(array_sum(await_all_or_fail($calls)));
?>
--EXPECT--
200
