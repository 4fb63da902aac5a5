--TEST--
Closing wakes every waiter, refuses new values and keeps the buffered ones
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await_all, spawn, spawn_thread, suspend};

$full = new ThreadChannel(1);
$empty = new ThreadChannel(1);
$full->send('buffered');
$waiters = [spawn(fn() => $full->send('blocked')), spawn(fn() => $empty->recv()), spawn(fn() => $empty->recv())];
suspend();
spawn_thread(fn() => [$full->close(), $empty->close()]);
foreach (await_all($waiters)[1] as $error) echo $error::class, ': ', $error->getMessage(), "\n";
echo json_encode([$full->isClosed(), $full->isFull(), $full->recv(), $full->isEmpty()]), "\n";
?>
--EXPECT--
Async\ThreadChannelException: ThreadChannel is closed
Async\ThreadChannelException: ThreadChannel is closed
Async\ThreadChannelException: ThreadChannel is closed
[true,true,"buffered",true]
