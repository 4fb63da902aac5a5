--TEST--
map() throws the error of the first item that fails, and the pool goes on
--INI--
display_errors=0
log_errors=0
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

$pool = new ThreadPool(2);
$baton = new ThreadChannel(1);
$attempts = [
    fn() => $pool->map([0, 1], function ($n) use ($baton) {
        $n === 0 ? $baton->recv() : $baton->send(true);
        throw new LogicException("item $n");
    }),
    fn() => $pool->map(range(0, 50000), fn($n) => $n % 7000 === 6999 ? throw new LogicException("item $n") : $n),
    fn() => $pool->map(range(0, 500), fn($n) => $n === 400 ? exit(2) : $n),
    fn() => $pool->map(range(0, 500), fn($n) => $n === 400 ? eval('function strlen() {}') : $n),
    fn() => $pool->map([1, 2, STDIN], fn($n) => $n),
    fn() => $pool->map([1, 2], fn($n) => STDIN),
];
foreach ($attempts as $attempt) {
    try {
        $attempt();
    } catch (Exception $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
echo json_encode($pool->map([1, 2], fn($n) => $n * 2)), "\n";
?>
--EXPECTF--
LogicException: item 0
LogicException: item 6999
Async\ThreadTransferException: The task called exit() with status 2
Async\ThreadTransferException: The task ended with a fatal error: Cannot redeclare %s
Async\ThreadTransferException: %Sresource%S
Async\ThreadTransferException: %Sresource%S
[2,4]
