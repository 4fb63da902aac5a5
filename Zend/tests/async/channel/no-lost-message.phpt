--TEST--
Cancelled receivers and futures that lost a race take no message with them
--FILE--
<?php
use Async\Channel;
use function Async\{await, await_any, spawn, suspend};

$channel = new Channel(4);
$receivers = [spawn($channel->recv(...)), spawn(fn() => $channel->recv()), spawn(fn() => $channel->recv())];
suspend();
$channel->send('a');
$channel->send('b');
$receivers[0]->cancel();
$receivers[1]->cancel();
echo await($receivers[2]), $channel->recv(), "\n";

$other = new Channel(1);
$channel->send('c');
$other->send('d');
echo await_any([$channel->recvAsync(), $other->recvAsync()]), $other->recv(), "\n";
?>
--EXPECT--
ab
cd
