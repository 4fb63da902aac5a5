--TEST--
foreach drains a channel and ends when it closes
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread};

$channel = new ThreadChannel(2);
$producer = spawn_thread(function () use ($channel) {
    foreach (['a', null, ['b'], 1.5] as $value) $channel->send($value);
    $channel->close();
});
foreach ($channel as $key => $value) echo $key, ' => ', json_encode($value), "\n";
await($producer);

$channel = new ThreadChannel(4);
array_map($channel->send(...), [1, 2, 3]);
foreach ($channel as $value) break;
$channel->close();
echo 'a break loses nothing: ', json_encode(iterator_to_array($channel)), "\n";
?>
--EXPECT--
0 => "a"
1 => null
2 => ["b"]
3 => 1.5
a break loses nothing: [2,3]
