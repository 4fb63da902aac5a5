--TEST--
Cancelling a computing thread cuts no finally block or destructor short, and loses no value in mid-expression
--FILE--
<?php
use Async\{AsyncCancellation, ThreadChannel, ThreadPool};

use function Async\{await_all, spawn_thread};

function outlast(ThreadChannel $gate, string $place): void
{
    $gate->send(true);
    // Slow rounds, because a clean-up is granted only so many.
    while (!$gate->isClosed()) hash_pbkdf2('sha256', 'a', 'b', 20_000);
    for ($i = 0; $i < 100; $i++) {}
    echo "$place finished\n";
}

final class Tidy
{
    public function __construct(private ThreadChannel $gate) {}
    public function __destruct() { outlast($this->gate, 'destructor'); }
}

$bodies = [
    function ($gate) { try {} finally { outlast($gate, 'finally'); } },
    function ($gate) { new Tidy($gate); },
];
foreach ($bodies as $body) {
    $gate = new ThreadChannel(1);
    $thread = spawn_thread(function () use ($body, $gate) {
        $body($gate);
        while (true) {}
    });
    $gate->recv();
    $thread->cancel();
    $gate->close();
    await_all([$thread]);
    var_dump($thread->isCancelled());
}

// Most of this loop's jumps land on an instruction that takes over an object.
function churn(object $token, ThreadChannel $started): void
{
    $started->send(true);
    for ($odd = true; ; $odd = !$odd) {
        $kept = $odd ? $token : $token;
        $list[0] = $odd ? $token : $token;
        spl_object_id($odd ? $token : $token);
    }
}

$pool = new ThreadPool(1);
$reports = new ThreadChannel(1);
$leaked = 0;
for ($round = 0; $round < 40; $round++) {
    $future = $pool->submit(function () use ($reports) {
        $watch = WeakReference::create($token = new stdClass);
        try {
            churn($token, $reports);
        } catch (AsyncCancellation $cancellation) {
            unset($token, $cancellation);
            $reports->send($watch->get() !== null);
        }
    });
    $reports->recv();
    $future->cancel();
    $leaked += $reports->recv();
}
echo "$leaked leaked\n";
?>
--EXPECT--
finally finished
bool(true)
destructor finished
bool(true)
0 leaked
