--TEST--
Each message is delivered once, in its sender's order, at any capacity
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await_all_or_fail, spawn, spawn_thread};

foreach ([1, 3, 64, 1000] as $capacity) {
    $channel = new ThreadChannel($capacity);
    $receive = fn() => iterator_to_array($channel);
    $receivers = [spawn_thread($receive), spawn_thread($receive), spawn($receive), spawn($receive)];
    $send = fn(int $sender) => function () use ($channel, $sender) {
        for ($n = 0; $n < 2000; $n++) $channel->send($sender * 2000 + $n);
    };
    await_all_or_fail([spawn_thread($send(0)), spawn_thread($send(1)), spawn($send(2))]);
    $channel->close();

    $ordered = true;
    $received = await_all_or_fail($receivers);
    foreach ($received as $messages) {
        $last = [-1, -1, -1];
        foreach ($messages as $n) {
            $ordered = $ordered && $n > $last[intdiv($n, 2000)];
            $last[intdiv($n, 2000)] = $n;
        }
    }
    $all = array_merge(...$received);
    sort($all);
    echo "$capacity: ", json_encode([$all === range(0, 5999), $ordered]), "\n";
}
?>
--EXPECT--
1: [true,true]
3: [true,true]
64: [true,true]
1000: [true,true]
