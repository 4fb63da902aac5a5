<?php

/** @generate-class-entries */

namespace Async;

/** A pool is closed, or was given something that it had not lent. */
class PoolException extends AsyncException {}

/** Whether a circuit breaker lets requests through. */
enum CircuitBreakerState
{
    /** It does. */
    case ACTIVE;
    /** It refuses them at once. */
    case INACTIVE;
    /** It does, on trial. */
    case RECOVERING;
}

/** A switch that keeps requests away from a failing service. */
interface CircuitBreaker
{
    /** The present state. */
    public function getState(): CircuitBreakerState;

    /** Lets requests through. */
    public function activate(): void;

    /** Refuses requests. */
    public function deactivate(): void;

    /** Lets requests through on trial. */
    public function recover(): void;
}

/** Hears how a circuit breaker's requests went, and switches it. */
interface CircuitBreakerStrategy
{
    /** A sound resource came back to the pool `$source`. */
    public function reportSuccess(mixed $source): void;

    /** A resource came back and `beforeRelease` rejected it, or threw `$error`. */
    public function reportFailure(mixed $source, \Throwable $error): void;

    /** Whether to go from INACTIVE to RECOVERING. Asked when a request arrives, at most every 100 ms. */
    public function shouldRecover(): bool;
}

/**
 * Lends reusable resources, such as connections, to one coroutine at a time. Dropping the pool closes it.
 *
 * @strict-properties
 * @not-serializable
 */
final class Pool implements \Countable, CircuitBreaker
{
    /**
     * `$factory` makes `$min` resources now, and more on demand up to `$max`. The other callbacks get a resource:
     * `$destructor` when it leaves the pool for good, `$healthcheck` every `$healthcheckInterval` milliseconds while it
     * is idle, `$beforeAcquire` before it is lent again, and `$beforeRelease` when it comes back. A resource for which
     * one of the last three returns false or throws is destroyed. Every callback may wait.
     */
    public function __construct(
        callable $factory,
        ?callable $destructor = null,
        ?callable $healthcheck = null,
        ?callable $beforeAcquire = null,
        ?callable $beforeRelease = null,
        int $min = 0,
        int $max = 10,
        int $healthcheckInterval = 0,
    ) {}

    /**
     * Borrows a resource, waiting in line if all are lent. `$timeout` is in milliseconds, and 0 is none.
     *
     * @throws TimeoutException if none came back in time
     * @throws PoolException if the pool is closed
     * @throws ServiceUnavailableException if the pool is inactive
     */
    public function acquire(int $timeout = 0): mixed {}

    /** Borrows a resource, or returns null if all are lent or the pool is closed or inactive. */
    public function tryAcquire(): mixed {}

    /**
     * Gives a borrowed resource back.
     *
     * @throws PoolException if it is not on loan from this pool
     */
    public function release(mixed $resource): void {}

    /** Refuses all requests for good. Idle resources are destroyed now, and lent ones as they come back. */
    public function close(): void {}

    /** Whether close() has been called. */
    public function isClosed(): bool {}

    /** The number of resources, idle or not. */
    public function count(): int {}

    /** The number of resources that are ready to be lent. */
    public function idleCount(): int {}

    /** The number of resources that are lent, or in a callback. */
    public function activeCount(): int {}

    /** Sets who switches the circuit breaker. With none, the first release while RECOVERING decides. */
    public function setCircuitBreakerStrategy(?CircuitBreakerStrategy $strategy): void {}

    /** The state of the circuit breaker. */
    public function getState(): CircuitBreakerState {}

    /** Lends resources as usual. */
    public function activate(): void {}

    /** Refuses requests, and those who wait, with ServiceUnavailableException. */
    public function deactivate(): void {}

    /** Lends resources on trial. */
    public function recover(): void {}
}
