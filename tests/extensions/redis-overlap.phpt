--TEST--
phpredis calls overlap across coroutines and threads
--INI--
extension=redis
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn, spawn_thread};

require __DIR__ . '/redis.inc';

// Each can only finish while all those after it are waiting too.
$relay = fn(int $n) => function () use ($n) {
    $redis = redis(1);
    [, $trail] = $redis->blPop(["baton $n"], 0);
    return $redis->rPush('baton ' . $n + 1, "$trail $n");
};
$runners = array_map(fn(int $n) => $n % 4 === 3 ? spawn_thread($relay($n)) : spawn($relay($n)), range(7, 0));
$redis = redis(1);
until(fn() => substr_count($redis->rawCommand('CLIENT', 'LIST'), 'flags=b db=1 ') === 8);
$redis->rPush('baton 0', 'start');
await_all_or_fail($runners);
echo $redis->lPop('baton 8'), "\n";

$subscriber = spawn(function () {
    redis(1)->subscribe(['news'], function (Redis $redis, string $channel, string $message) {
        echo "$channel: $message\n";
        $redis->unsubscribe([$channel]);
    });
});
until(fn() => $redis->publish('news', 'hello') === 1);
await($subscriber);
?>
--EXPECT--
start 0 1 2 3 4 5 6 7
news: hello
