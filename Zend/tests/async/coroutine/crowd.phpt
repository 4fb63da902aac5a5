--TEST--
Many coroutines park at once, with and without C stacks, and leave no memory behind
--INI--
memory_limit=1G
--FILE--
<?php
use Async\{Channel, Scope};
use function Async\timeout;

function crowd(int $count, Closure $wait): int {
    $gate = new Channel;
    $scope = new Scope;
    $sum = 0;
    for ($i = 0; $i < $count; $i++) $scope->spawn(function () use ($gate, $wait, &$sum) { $n = $wait($gate); $sum += $n; });
    for ($i = 0; $i < $count; $i++) $gate->send(1);
    $scope->awaitCompletion(timeout(60_000));
    return $sum;
}
foreach ([fn($gate) => $gate->recv(), fn($gate) => array_map(fn() => $gate->recv(), [1])[0]] as $wait) {
    crowd(5000, $wait);
    $before = memory_get_usage();
    echo crowd(5000, $wait), ' ', memory_get_usage() - $before < 4096 ? 'level' : 'grew', "\n";
}
?>
--EXPECT--
5000 level
5000 level
