<?php

/** @generate-class-entries */

namespace Async;

/** The pool is closed, rejected the task, or could not start. */
class ThreadPoolException extends \Exception {}

/**
 * A fixed number of threads that run tasks from one queue. Any thread that it is sent to can use it.
 *
 * @strict-properties
 * @not-serializable
 */
final class ThreadPool
{
    /**
     * Starts the workers, by default one for each core, with a queue of four tasks for each.
     * Each worker runs the bootloader first. With `coroutine`, it runs up to `concurrency` tasks at once.
     * A worker is replaced after `maxTasks` tasks, or when a task leaves it using more than `maxMemory` bytes.
     * Zero means no limit in those three.
     */
    public function __construct(
        int $workers = 0,
        int $queueSize = 0,
        ?\Closure $bootloader = null,
        bool $coroutine = false,
        int $concurrency = 0,
        int $maxTasks = 0,
        int $maxMemory = 0,
    ) {}

    /** Queues a call with copies of its arguments, waiting for room. The future has its result or exception. */
    public function submit(callable $task, mixed ...$args): Future {}

    /** Calls the task for each item and returns the results under the same keys, or throws the first item's error. */
    public function map(array $items, callable $task): array {}

    /** Like map(), but reads items only as results are consumed. Unordered, it yields each as soon as it is ready. */
    public function stream(iterable $items, callable $task, bool $ordered = true): \Iterator {}

    /** Refuses new work, and waits until accepted work is done and the workers have stopped. */
    public function close(): void {}

    /** Refuses new work and rejects queued tasks. Running tasks finish, or with `coroutine` are cancelled. */
    public function cancel(): void {}

    /** Replaces each worker after its running tasks, and waits until all have run the bootloader again. */
    public function reload(): void {}

    /** Whether it refuses new work. */
    public function isClosed(): bool {}

    /** The number of tasks that wait for a worker. */
    public function getPendingCount(): int {}

    /** The number of tasks that have a worker. */
    public function getRunningCount(): int {}

    /** The number of tasks and items that workers have ended, in any way. */
    public function getCompletedCount(): int {}

    /** The number of workers: as constructed while it is open, and zero once it has closed and drained. */
    public function getWorkerCount(): int {}
}

/**
 * The iterator that ThreadPool::stream() returns. Like a generator, it can be traversed once.
 *
 * @strict-properties
 * @not-serializable
 */
final class ThreadPoolStream implements \Iterator
{
    private function __construct() {}

    /** Waits for the first result. Does nothing after that. */
    public function rewind(): void {}

    /** Whether it stands on a result. */
    public function valid(): bool {}

    /** The result. */
    public function current(): mixed {}

    /** The key that the result's item had. */
    public function key(): mixed {}

    /** Waits for the next result, or throws the error of its item and ends. */
    public function next(): void {}
}
