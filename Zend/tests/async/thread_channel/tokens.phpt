--TEST--
A token ends the wait and leaves the channel and the value as they were
--FILE--
<?php
use Async\{Future, FutureState, OperationCanceledException, ThreadChannel};
use function Async\{await, timeout};

$channel = new ThreadChannel(1);
try {
    $channel->recv(timeout(1));
} catch (OperationCanceledException $e) {
    echo 'recv: ', $e->getPrevious()::class, "\n";
}

$channel->send('first', timeout(60000));
$state = new FutureState;
$future = new Future($state);
try {
    $channel->send($state, timeout(1));
} catch (OperationCanceledException $e) {
    echo 'send: ', $e->getPrevious()::class, "\n";
}
$state->complete('still ours');
echo await($future), ', ', $channel->recv(), ', ', count($channel), "\n";
?>
--EXPECT--
recv: Async\TimeoutException
send: Async\TimeoutException
still ours, first, 0
