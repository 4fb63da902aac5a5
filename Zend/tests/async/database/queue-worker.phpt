--TEST--
With one of three queue workers killed mid-job, every job is still done
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/servers.inc';

require '/usr/share/php/Predis/autoload.php';

function start(string ...$arguments): array {
    $example = dirname(realpath(__DIR__), 4) . '/examples/queue-worker.php';
    $process = proc_open([PHP_BINARY, '-n', $example, redis_url(2), ...$arguments], [1 => ['pipe', 'w']], $pipes);
    return [$process, $pipes[1]];
}
function finish(array $started): array {
    $lines = explode("\n", trim(stream_get_contents($started[1])));
    return [proc_close($started[0]), $lines];
}

$redis = new Predis\Client(redis_url(2));
$redis->flushdb();
$primes = ['100' => 25, '1000' => 168, '10000' => 1229];
$limits = ['400000', ...array_merge(...array_fill(0, 10, array_map(strval(...), array_keys($primes)))), 'many'];
[, $ids] = finish(start('add', ...$limits));

$doomed = start('drain', '500');
do {
    $line = fgets($doomed[1]);
} while ($line !== false && $line !== "started $ids[0]\n");
proc_terminate($doomed[0], SIGSTOP);
show('unfinished:', !$redis->hexists('jobs:results', $ids[0]));
$others = [start('drain', '500'), start('drain', '500')];
proc_terminate($doomed[0], SIGKILL);
finish($doomed);
show(array_column(array_map(finish(...), $others), 0));

$primes += ['400000' => 33860];
$results = $redis->hgetall('jobs:results');
show(count(array_filter($ids, fn($id, $index) => ($results[$id] ?? 0) == ($primes[$limits[$index]] ?? -1), ARRAY_FILTER_USE_BOTH)));
show(array_values($redis->hgetall('jobs:errors')), $redis->executeRaw(['XLEN', 'jobs']));
?>
--EXPECT--
unfinished: true
[0,0]
31
["'many' is not a whole number"] 0
