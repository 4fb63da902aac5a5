--TEST--
A cancelled phpredis call throws the cancellation, and leaves no reply for the next
--INI--
extension=redis
--FILE--
<?php
use function Async\{await, delay, spawn};

require __DIR__ . '/redis.inc';

[$redis, $other] = [redis(3), redis(3)];
$redis->set('name', 'kept');
$waiter = spawn(fn() => $redis->blPop(['nothing'], 0));
until(fn() => str_contains($other->rawCommand('CLIENT', 'LIST'), 'flags=b db=3 '));
$waiter->cancel();
show(outcome(fn() => await($waiter)), $redis->get('name'));

// A server that stops in the middle of a value.
$server = stream_socket_server('tcp://127.0.0.1:0');
$redis = new Redis;
$redis->connect('127.0.0.1', parse_url(stream_socket_get_name($server, false), PHP_URL_PORT));
$reader = spawn(fn() => $redis->get('long'));
$first = stream_socket_accept($server);
fread($first, 100);
fwrite($first, "\$20\r\nthe start ");
delay(20);
$reader->cancel();
show(outcome(fn() => await($reader)));
@fwrite($first, "\$4\r\nrest\r\n\r\n");
$second = spawn(function () use ($server) {
    $client = stream_socket_accept($server);
    fread($client, 100);
    fwrite($client, "\$5\r\nfresh\r\n");
    return $client;
});
show($redis->get('next'));
$second->cancel();
?>
--EXPECT--
Async\AsyncCancellation kept
Async\AsyncCancellation
fresh
