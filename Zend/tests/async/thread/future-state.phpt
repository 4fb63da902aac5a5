--TEST--
A FutureState completes its future from another thread, and fails it if the thread ends first
--FILE--
<?php
use Async\{Future, FutureState, ThreadTransferException};
use function Async\{await, await_all, spawn_thread};

function through(Closure $task): void {
    $state = new FutureState;
    $future = new Future($state);
    $thread = spawn_thread(fn() => $task($state));
    try {
        echo await($future);
    } catch (Exception $e) {
        echo $e::class, ': ', $e->getMessage();
    }
    echo ', completed: ', json_encode($state->isCompleted()), "\n";
    await_all([$thread]);
}

through(fn($state) => $state->complete('value'));
through(fn($state) => $state->error(new LogicException('original')));
through(fn($state) => await(spawn_thread(fn() => $state->complete('passed on'))));
through(function ($state) {
    try {
        $state->complete(STDIN);
    } catch (ThreadTransferException) {
        $state->complete('second try');
    }
});
through(fn($state) => null);
through(fn($state) => exit());

$state = new FutureState;
$future = new Future($state);
$stream = STDIN;
try {
    spawn_thread(fn() => [$state, $stream]);
} catch (ThreadTransferException) {
    spawn_thread(fn() => $state->complete('a refused transfer did not use it up'));
}
foreach ([fn() => $state, fn() => $future] as $task) {
    try {
        spawn_thread($task);
    } catch (ThreadTransferException $e) {
        echo $e->getMessage(), "\n";
    }
}
echo await($future), "\n";
?>
--EXPECTF--
value, completed: true
LogicException: original, completed: true
passed on, completed: true
second try, completed: true
Async\ThreadTransferException: The thread that held this FutureState dropped it without completing it, completed: false
Async\ThreadTransferException: The thread that held this FutureState dropped it without completing it, completed: false
FutureState cannot be transferred to multiple threads
%SFuture%S
a refused transfer did not use it up
