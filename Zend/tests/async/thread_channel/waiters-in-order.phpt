--TEST--
Waiting receivers and senders are served in order of arrival, and a cancelled one loses nothing
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, await_all, spawn, spawn_thread, suspend};

$channel = new ThreadChannel(1);
$receivers = array_map(fn() => spawn(fn() => $channel->recv()), range(0, 4));
suspend();
$channel->send('a');
$receivers[1]->cancel();
await(spawn_thread(fn() => array_map($channel->send(...), ['b', 'c', 'd'])));
echo json_encode(await_all($receivers)[0]), "\n";

$channel->send(0);
$senders = array_map(fn($n) => spawn(fn() => $channel->send($n)), range(1, 4));
suspend();
$senders[1]->cancel();
echo json_encode(await(spawn_thread(fn() => array_map(fn() => $channel->recv(), range(1, 4))))), "\n";
var_dump(count($channel));
?>
--EXPECT--
{"0":"a","2":"b","3":"c","4":"d"}
[0,1,3,4]
int(0)
