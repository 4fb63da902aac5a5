--TEST--
Coroutines that share a Redis object each get their own replies and transactions
--INI--
extension=redis
--FILE--
<?php
use function Async\{await, await_all_or_fail, delay, spawn};

require __DIR__ . '/redis.inc';

$redis = redis(2);
$all = fn(Closure $work) => await_all_or_fail(array_map(fn(int $n) => spawn($work, $n), range(0, 7)));

show('values', array_sum($all(function (int $n) use ($redis) {
    for ($right = $round = 0; $round < 20; $round++) {
        $value = str_repeat("$n:$round\r\n", 1 + $round % 4 * 20_000);
        $redis->set("key $n", $value);
        $right += $redis->get("key $n") === $value;
    }
    return $right;
})));

foreach (['multi', 'pipeline'] as $batch) {
    show($batch, $all(function (int $n) use ($redis, $batch) {
        $redis->$batch()->set('shared', $n);
        $redis->getMode();
        delay(1);
        return $redis->get('shared')->exec() === [true, "$n"];
    }));
}

$all(function () use ($redis) {
    $redis->watch('count');
    $count = (int) $redis->get('count');
    delay(1);
    $redis->multi()->set('count', $count + 1)->exec();
});
show('watch', $redis->get('count'));

foreach (['multi', 'pipeline'] as $batch) {
    await(spawn(fn() => $redis->$batch()->set('half done', 1)));
    show("abandoned $batch", $redis->$batch()->get('count')->exec(), $redis->exists('half done'));
}
?>
--EXPECT--
values 160
multi [true,true,true,true,true,true,true,true]
pipeline [true,true,true,true,true,true,true,true]
watch 8
abandoned multi ["8"] 0
abandoned pipeline ["8"] 0
