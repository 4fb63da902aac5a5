--TEST--
A channel is the same object wherever it goes, and cannot be copied
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread};

$channel = new ThreadChannel;
var_dump(await(spawn_thread(fn() => $channel)) === $channel);
$channel->send($channel);
var_dump($channel->recv() === $channel, $channel->capacity());

foreach ([fn() => clone $channel, fn() => serialize($channel), fn() => $channel->__construct(2), fn() => new ThreadChannel(0)] as $misuse) {
    try {
        $misuse();
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
?>
--EXPECT--
bool(true)
bool(true)
int(16)
Trying to clone an uncloneable object of class Async\ThreadChannel
Serialization of 'Async\ThreadChannel' is not allowed
Cannot call constructor twice
Async\ThreadChannel::__construct(): Argument #1 ($capacity) must be between 1 and 2147483647
