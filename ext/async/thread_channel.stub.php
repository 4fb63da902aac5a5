<?php

/** @generate-class-entries */

namespace Async;

/** The thread channel is closed. */
class ThreadChannelException extends AsyncException {}

/**
 * A bounded queue that any number of threads send to and receive from. Values are copied.
 *
 * @strict-properties
 * @not-serializable
 */
final class ThreadChannel implements Awaitable, \IteratorAggregate, \Countable
{
    /** The capacity is the number of values that it holds before send() waits. */
    public function __construct(int $capacity = 16) {}

    /** Adds a copy of the value, waiting for room. Throws ThreadChannelException if it is closed. */
    public function send(mixed $value, ?Completable $cancellationToken = null): void {}

    /** Takes the oldest value, waiting for one. Throws ThreadChannelException if it is closed and empty. */
    public function recv(?Completable $cancellationToken = null): mixed {}

    /** Refuses further values and wakes every waiter. Values already sent can still be received. */
    public function close(): void {}

    /** Whether any thread has closed it. */
    public function isClosed(): bool {}

    /** The capacity that it was made with. */
    public function capacity(): int {}

    /** The number of values that it holds now. */
    public function count(): int {}

    /** Whether it holds no value. */
    public function isEmpty(): bool {}

    /** Whether it has no room for another value. */
    public function isFull(): bool {}

    /** Receives values until it is closed and empty. */
    public function getIterator(): \Iterator {}
}
