--TEST--
A token ends the wait and not the work, and an unused timeout keeps nothing alive
--FILE--
<?php
use Async\{AsyncException, Channel, OperationCanceledException};
use function Async\{await, await_all, current_coroutine, spawn, timeout};

$gate = new Channel;
$work = spawn(fn() => $gate->recv());
$spent = timeout(1);
usleep(3000);
foreach ([timeout(1), $spent] as $token) {
    try { await($work, $token); } catch (OperationCanceledException $e) { echo $e->getPrevious()::class, "\n"; }
}
$gate->send('finished');
echo await($work, timeout(3_600_000)), "\n";
$unused = timeout(3_600_000);
try { await(current_coroutine()); } catch (AsyncException $e) { echo $e->getMessage(), "\n"; }
try { await_all([1]); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
?>
--EXPECT--
Async\TimeoutException
Async\TimeoutException
finished
Cannot await a coroutine from within itself
Expected a coroutine, future, thread or timeout to await, int given
