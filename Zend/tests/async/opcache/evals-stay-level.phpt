--TEST--
Evaluating in a loop keeps no source alive
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

function resident(): int
{
    preg_match('/VmRSS:\s+(\d+)/', file_get_contents('/proc/self/status'), $match);
    return $match[1] << 10;
}

$padding = '/*' . str_repeat('.', 20_000) . '*/';
$start = resident();
for ($i = 0; $i < 5000; $i++) {
    eval("$padding return fn() => $i;");
}
var_dump(getenv('USE_ZEND_ALLOC') === '0' || resident() - $start < 30 << 20);

$pool = new Async\ThreadPool(1);
$round = function (int $count) use ($pool): array {
    while ($count--) $worker = Async\await($pool->submit(eval('return fn() => memory_get_usage();')));
    return [memory_get_usage(), $worker];
};
[$before, $after] = [$round(10), $round(3000)];
var_dump($after[0] - $before[0] < 32 << 10, $after[1] - $before[1] < 32 << 10);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
