--TEST--
Channels and queues may be as large as stated without taking memory, and a larger channel is refused
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\await;

require __DIR__ . '/../attempt.inc';

foreach ([2 ** 31 - 1, 2 ** 31] as $capacity) {
    attempt(function () use ($capacity) {
        ($channel = new ThreadChannel($capacity))->send('one');
        return [$channel->capacity(), $channel->recv()];
    });
}
attempt(fn() => await(new ThreadPool(1, 2 ** 31 - 1, coroutine: true, concurrency: 2 ** 31 - 1)->submit(fn() => 'served')));
?>
--EXPECT--
[2147483647,"one"]
ValueError: Async\ThreadChannel::__construct(): Argument #1 ($capacity) must be between 1 and 2147483647
"served"
