--TEST--
A message past async.message_limit is refused at the sender
--INI--
async.message_limit=4M
--FILE--
<?php
require __DIR__ . "/crossing.inc";

$channel = new Async\ThreadChannel(4);
$piece = fn(int $i) => str_pad("$i", 1000);
foreach ([str_repeat('x', 5 << 20), range(1, 400_000), array_map($piece, range(1, 6000))] as $value) {
    show_refusal(fn() => $channel->send($value));
}
echo count($channel), "\n";
show_refusal(fn() => $channel->send(str_repeat('x', 3 << 20)));
show_refusal(fn() => $channel->send(array_fill(0, 6000, $piece(1))));
show_refusal(fn() => $channel->send(Async\freeze(range(1, 400_000))));
?>
--EXPECT--
Cannot transfer a value larger than async.message_limit (4194304 bytes)
Cannot transfer a value larger than async.message_limit (4194304 bytes)
Cannot transfer a value larger than async.message_limit (4194304 bytes)
0
accepted
accepted
accepted
