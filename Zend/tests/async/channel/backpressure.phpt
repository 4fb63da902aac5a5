--TEST--
A sender waits for room, and foreach drains a closed channel
--FILE--
<?php
use Async\Channel;
use function Async\{spawn, suspend};

foreach ([0, 1, 3] as $capacity) {
    $channel = new Channel($capacity);
    $sent = $ahead = 0;
    spawn(function () use ($channel, &$sent) {
        for ($i = 0; $i < 10; $i++) { $channel->send($i); $sent++; }
        $channel->close();
    });
    foreach ($channel as $key => $value) {
        echo $key === $value ? $value : '?';
        $ahead = max($ahead, $sent - $key);
        suspend();
    }
    echo $ahead <= max($capacity, 1) + 1 ? " bounded\n" : " $ahead ahead\n";
}
try { new Channel(-1); } catch (ValueError $e) { echo $e->getMessage(), "\n"; }
?>
--EXPECT--
0123456789 bounded
0123456789 bounded
0123456789 bounded
Async\Channel::__construct(): Argument #1 ($capacity) must be greater than or equal to 0
