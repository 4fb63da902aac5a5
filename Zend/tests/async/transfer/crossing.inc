<?php
use Async\{ThreadChannel, ThreadTransferException};
use function Async\{await, spawn_thread};

// One transfer, back into the same thread.
function copied(mixed $value): mixed {
    $channel = new ThreadChannel(1);
    $channel->send($value);
    return $channel->recv();
}

// Two transfers, there and back.
function returned(mixed $value): mixed {
    return await(spawn_thread(static fn() => $value));
}

function show_refusal(Closure $action): void {
    try {
        $action();
        echo "accepted\n";
    } catch (ThreadTransferException $e) {
        echo $e->getMessage(), $e->getPath() === '' ? '' : " @ {$e->getPath()}", "\n";
    }
}

function check(string $what, bool $holds): void {
    echo $what, $holds ? '' : ': FAILED', "\n";
}
