<?php

/** @generate-class-entries */

namespace Async;

/** Why a channel closed. */
enum ChannelCloseReason: string
{
    case EXPLICIT = 'explicit';

    case DISPOSED = 'disposed';

    case NO_PRODUCERS = 'no producers timeout';

    case NO_CONSUMERS = 'no consumers timeout';

    case DEADLOCK = 'deadlock';

    case SCOPE_DISPOSED = 'scope disposed';
}

/** The channel is closed. */
class ChannelException extends AsyncException
{
    public ChannelCloseReason $reason;
}

/**
 * A queue between the coroutines of one thread. Waiters are served in order of arrival.
 * @strict-properties
 * @not-serializable
 */
final class Channel implements Awaitable, \IteratorAggregate, \Countable
{
    /**
     * With no capacity, send() waits for a receiver.
     * The time-outs close it when receivers, or senders, wait that many milliseconds with nothing happening.
     * Unless they are hard, they close it at once when every coroutine is waiting.
     */
    public function __construct(int $capacity = 0, int $noProducerTimeout = 0, int $noConsumerTimeout = 0, bool $hardTimeouts = false) {}

    /** Adds a value, waiting for room. */
    public function send(mixed $value, ?Completable $cancellationToken = null): void {}

    /** Adds a value if there is room now, and says whether it did. */
    public function sendAsync(mixed $value): bool {}

    /** Takes the oldest value, waiting for one. A closed channel still gives what it holds. */
    public function recv(?Completable $cancellationToken = null): mixed {}

    /** A future for the next value. Dropped unread, it gives the value back. */
    public function recvAsync(): Future {}

    /** Refuses further values and wakes the waiters. */
    public function close(): void {}

    /** Whether it refuses values. */
    public function isClosed(): bool {}

    /** The size of its buffer. */
    public function capacity(): int {}

    /** How many values it holds. */
    public function count(): int {}

    /** Whether it holds none. */
    public function isEmpty(): bool {}

    /** Whether it has no room. */
    public function isFull(): bool {}

    /** Receives until close() and the last value. Throws if it closed for another reason. */
    public function getIterator(): \Iterator {}
}
