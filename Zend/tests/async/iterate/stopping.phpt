--TEST--
False, an exception or a cancellation ends iterate() even while its source waits, after the clean-up
--FILE--
<?php
use Async\Channel;
use function Async\{await, delay, iterate, spawn, suspend, timeout};
require __DIR__ . '/../attempt.inc';

function endless(int ...$values) {
    $channel = new Channel(count($values));
    array_map($channel->send(...), $values);
    return $channel;
}
function linger() { try { delay(60_000); } finally { suspend(); echo "cleaned up\n"; } }

attempt(fn() => iterate(endless(1), function () { suspend(); suspend(); return false; }));
$source = endless(1, 2, 3);
attempt(fn() => [iterate($source, fn($value) => $value < 2), $source->recv()]);
attempt(fn() => iterate(endless(1, 2), fn($value) => $value === 1 ? linger() : throw new LogicException('bad item')));
attempt(fn() => iterate(endless(1), fn() => new Channel()->recv(timeout(1))));
attempt(fn() => iterate((function () { yield 1; throw new LogicException('bad source'); })(), linger(...)));

$entered = new Channel(1);
$caller = spawn(fn() => iterate(endless(1), function () use ($entered) { $entered->send(true); linger(); }));
$entered->recv();
$caller->cancel();
attempt(fn() => await($caller));
?>
--EXPECT--
null
[null,3]
cleaned up
LogicException: bad item
Async\OperationCanceledException: Operation has been cancelled
cleaned up
LogicException: bad source
cleaned up
Async\AsyncCancellation: Coroutine cancelled
