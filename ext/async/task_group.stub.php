<?php

/** @generate-class-entries */

namespace Async;

/**
 * Runs tasks together and keeps their outcomes. One task's exception does not disturb the others, and is a warning
 * if it is still unhandled when the group is dropped. Dropping the group cancels its tasks.
 *
 * @alias Async\Task\Group
 * @strict-properties
 * @not-serializable
 */
final class TaskGroup implements Awaitable, \Countable, \IteratorAggregate
{
    /**
     * At most `$concurrency` tasks run at once; null or 0 is no limit. Up to `$queueLimit` more wait for their turn:
     * by default twice the concurrency, and 0 is no limit. They run in a new child of `$scope`, or of the current scope.
     */
    public function __construct(?int $concurrency = null, ?int $queueLimit = null, ?Scope $scope = null) {}

    /**
     * Adds a task under the next integer key, and waits while the queue is full, unless the caller is itself a task.
     * A thread, future or coroutine is running already, so it counts for neither limit.
     *
     * @throws AsyncException if the group is closed
     */
    public function spawn(callable|Completable $task, mixed ...$args): void {}

    /**
     * The same, under a key of your choice.
     *
     * @throws AsyncException if the key is taken
     */
    public function spawnWithKey(string|int $key, callable|Completable $task, mixed ...$args): void {}

    /**
     * A future for the results by key, in the order of adding, once no task is unfinished. If any task failed,
     * it fails with CompositeException, or with `$ignoreErrors` leaves that task out.
     */
    public function all(bool $ignoreErrors = false): Future {}

    /**
     * A future for the result or exception of the first task to end. The others run on, and their exceptions count
     * as handled.
     *
     * @throws AsyncException if the group is empty
     */
    public function race(): Future {}

    /**
     * The same for the first task to succeed. It fails with CompositeException if all fail.
     *
     * @throws AsyncException if the group is empty
     */
    public function any(): Future {}

    /** The results so far, by key. */
    public function getResults(): array {}

    /**
     * The exceptions so far, by key, cancellations included. They now count as handled.
     *
     * @return array<\Throwable>
     */
    public function getErrors(): array {}

    /** Counts the exceptions so far as handled. */
    public function suppressErrors(): void {}

    /** Closes the group and cancels its tasks. Queued ones never start. */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /** Takes no more tasks. Those that it has run on. */
    public function close(): void {}

    /** The same as cancel(). */
    public function dispose(): void {}

    /** Whether no task is running or queued. */
    public function isFinished(): bool {}

    /** Whether it takes no more tasks. */
    public function isClosed(): bool {}

    /** The number of tasks, ended ones included. */
    public function count(): int {}

    /**
     * Waits for every task, and for the coroutines that they spawned. It does not throw the tasks' exceptions.
     *
     * @throws AsyncException if the group is not closed
     */
    public function awaitCompletion(): void {}

    /** Calls back with the group once it is closed and finished, or now if it is. */
    public function finally(\Closure $callback): void {}

    /**
     * Yields `key => [result, exception]` as tasks end, with null for the one that does not apply. It goes on waiting
     * until the group is closed.
     */
    public function getIterator(): \Iterator {}
}

/**
 * A TaskGroup that hands each outcome out once and then forgets it, for an endless stream of tasks.
 *
 * @strict-properties
 * @not-serializable
 */
final class TaskSet implements Awaitable, \Countable, \IteratorAggregate
{
    /**
     * As TaskGroup::__construct().
     *
     * @implementation-alias Async\TaskGroup::__construct
     */
    public function __construct(?int $concurrency = null, ?int $queueLimit = null, ?Scope $scope = null) {}

    /**
     * As TaskGroup::spawn().
     *
     * @implementation-alias Async\TaskGroup::spawn
     */
    public function spawn(callable|Completable $task, mixed ...$args): void {}

    /**
     * As TaskGroup::spawnWithKey().
     *
     * @implementation-alias Async\TaskGroup::spawnWithKey
     */
    public function spawnWithKey(string|int $key, callable|Completable $task, mixed ...$args): void {}

    /**
     * A future for the next task to end, which it takes out of the set. While nobody awaits it any more, as after
     * a timeout, it takes nothing.
     *
     * @throws AsyncException if the set is empty
     * @implementation-alias Async\TaskGroup::race
     */
    public function joinNext(): Future {}

    /**
     * A future for the next result, which it takes out of the set. Failed tasks stay, and count as handled.
     * It fails with CompositeException if only those are left.
     *
     * @throws AsyncException if the set is empty
     * @implementation-alias Async\TaskGroup::any
     */
    public function joinAny(): Future {}

    /**
     * As TaskGroup::all(), and empties the set.
     *
     * @implementation-alias Async\TaskGroup::all
     */
    public function joinAll(bool $ignoreErrors = false): Future {}

    /**
     * As TaskGroup::cancel().
     *
     * @implementation-alias Async\TaskGroup::cancel
     */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /**
     * As TaskGroup::close().
     *
     * @implementation-alias Async\TaskGroup::close
     */
    public function close(): void {}

    /**
     * As TaskGroup::dispose().
     *
     * @implementation-alias Async\TaskGroup::dispose
     */
    public function dispose(): void {}

    /**
     * As TaskGroup::isFinished().
     *
     * @implementation-alias Async\TaskGroup::isFinished
     */
    public function isFinished(): bool {}

    /**
     * As TaskGroup::isClosed().
     *
     * @implementation-alias Async\TaskGroup::isClosed
     */
    public function isClosed(): bool {}

    /**
     * The number of tasks that have not been taken out.
     *
     * @implementation-alias Async\TaskGroup::count
     */
    public function count(): int {}

    /**
     * As TaskGroup::awaitCompletion().
     *
     * @implementation-alias Async\TaskGroup::awaitCompletion
     */
    public function awaitCompletion(): void {}

    /**
     * As TaskGroup::finally().
     *
     * @implementation-alias Async\TaskGroup::finally
     */
    public function finally(\Closure $callback): void {}

    /**
     * As TaskGroup::getIterator(), and takes each task out of the set.
     *
     * @implementation-alias Async\TaskGroup::getIterator
     */
    public function getIterator(): \Iterator {}
}

/**
 * Calls `$callback($value, $key)` for each item, each in its own coroutine and at most `$concurrency` at once
 * (0 is no limit), and waits for them all. A result of false stops the reading. An exception cancels the other calls
 * and is thrown here. Coroutines that the calls leave behind are cancelled, or without `$cancelPending` waited for.
 */
function iterate(iterable $iterable, callable $callback, int $concurrency = 0, bool $cancelPending = true): void {}
