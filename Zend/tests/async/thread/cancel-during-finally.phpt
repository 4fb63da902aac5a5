--TEST--
A cancellation that comes during a finally block does not displace the exception that is under way
--FILE--
<?php
$inFinally = new Async\ThreadChannel(1);
$thread = Async\spawn_thread(function () use ($inFinally) {
    try {
        throw new LogicException('first');
    } finally {
        $inFinally->send(true);
        // A long call for the cancellation to arrive in, then a jump to the block's end.
        if (password_hash('x', PASSWORD_BCRYPT, ['cost' => 11]) === '') echo "never\n";
    }
});
$inFinally->recv();
$thread->cancel();
try {
    Async\await($thread);
} catch (Throwable $error) {
    echo get_class($error), ': ', $error->getMessage(), "\n";
}
?>
--EXPECT--
Async\RemoteException: first
