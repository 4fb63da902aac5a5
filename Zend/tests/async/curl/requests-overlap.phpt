--TEST--
curl_exec() suspends only its coroutine, and a handle reuses its connection
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/server.inc';

$server = new HttpServer(answer_together(20));
$bodies = await_all_or_fail(array_map(fn($n) => spawn(fn() => curl_exec($server->handle("$n"))), range(1, 20)));
ksort($bodies);
echo implode(' ', $bodies), "\n";
$server->stop();

$server = new HttpServer(fn($path) => $path);
$handle = $server->handle('again');
echo curl_exec($handle), ' ', await(spawn(curl_exec(...), $handle)), ' ', curl_exec($handle), "\n";
echo "$server->connections connection\n";
$server->stop();
?>
--EXPECT--
1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
again again again
1 connection
