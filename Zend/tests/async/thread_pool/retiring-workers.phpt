--TEST--
maxTasks and maxMemory retire a worker between tasks, losing none
--FILE--
<?php
use Async\ThreadPool;
use function Async\await_all_or_fail;

$age = fn() => $GLOBALS['age'] = ($GLOBALS['age'] ?? 0) + 1;
foreach ([false, true] as $coroutine) {
    $pool = new ThreadPool(1, coroutine: $coroutine, maxTasks: 3);
    echo implode(' ', await_all_or_fail(array_map(fn() => $pool->submit($age), range(1, 7)))), "\n";
    $ages = $pool->map(range(1, 3000), $age);
    echo max($ages), ' ', count($ages), "\n";
}

$pool = new ThreadPool(1, maxMemory: 10 << 20);
$leak = function () {
    $GLOBALS['kept'][] = str_repeat('x', 4 << 20);
    return count($GLOBALS['kept']);
};
echo implode(' ', $pool->map(range(1, 7), $leak)), "\n";
?>
--EXPECT--
1 2 3 1 2 3 1
3 3000
1 2 3 1 2 3 1
3 3000
1 2 3 1 2 3 1
