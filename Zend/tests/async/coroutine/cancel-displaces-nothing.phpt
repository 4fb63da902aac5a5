--TEST--
An exception is not lost when a wait in its finally block or in a destructor is cancelled
--FILE--
<?php
use Async\{AsyncCancellation, Channel, ThreadChannel};
use function Async\{await, delay, spawn, spawn_thread, timeout};

final class Lingering
{
    public function __construct(private $waiting) {}
    public function __destruct() { $this->waiting->send(true); delay(60_000); }
}

function in_finally($waiting) { try { throw new LogicException('first'); } finally { $waiting->send(true); delay(60_000); } }
function in_destructor($waiting) { [new Lingering($waiting), throw new LogicException('first')]; }
function rethrown($waiting) { try { in_finally($waiting); } catch (AsyncCancellation $e) { throw $e; } }
function swallowed($waiting) { try { in_finally($waiting); } catch (AsyncCancellation $e) { return "caught, after {$e->getPrevious()->getMessage()}"; } }

function ending_of($work): string
{
    try {
        return await($work);
    } catch (Throwable $e) {
        return $e::class . ': ' . $e->getMessage();
    }
}

foreach (['in_finally', 'in_destructor', 'rethrown', 'swallowed'] as $name) {
    $coroutine = spawn($name, $waiting = new Channel(1));
    $waiting->recv();
    $coroutine->cancel();
    echo "$name: ", ending_of($coroutine), "\n";
}

// The two share one cancellation, and only one has failed.
$reason = new AsyncCancellation('shared');
$pair = [spawn(in_finally(...), $waiting), spawn(delay(...), 60_000)];
$waiting->recv();
foreach ($pair as $coroutine) $coroutine->cancel($reason);
echo implode(' and ', array_map(ending_of(...), $pair)), "\n";

$waiting = new ThreadChannel(1);
$thread = spawn_thread(fn() => in_finally($waiting));
$waiting->recv();
$thread->cancel();
echo 'thread: ', ending_of($thread), "\n";

// A token's cause displaces nothing.
$coroutine = spawn(fn() => await(spawn(delay(...), 50), timeout(1)));
echo 'token: ', ending_of($coroutine), "\n";

try { throw new LogicException('last'); } finally { await(spawn(delay(...), 60_000), timeout(1)); }
?>
--EXPECTF--
in_finally: LogicException: first
in_destructor: LogicException: first
rethrown: LogicException: first
swallowed: caught, after first
LogicException: first and Async\AsyncCancellation: shared
thread: Async\RemoteException: first
token: Async\OperationCanceledException: Operation has been cancelled

Fatal error: Uncaught LogicException: last in %s
Stack trace:
#0 {main}
  thrown in %s
