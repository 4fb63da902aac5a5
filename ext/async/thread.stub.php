<?php

/** @generate-class-entries */

namespace Async;

/**
 * Runs a closure in a new thread, with a copy of what it captures.
 * The bootloader runs there first. With `inherit: false` the thread sees none of this thread's code.
 */
function spawn_thread(\Closure $task, bool $inherit = true, ?\Closure $bootloader = null): Thread {}

/** The number of cores that this process may use, within its affinity mask and its cgroup's quota. */
function available_parallelism(): int {}

/** An exception that was thrown in another thread. It has that exception's message, code, file and line. */
class RemoteException extends AsyncException
{
    private ?\Throwable $remoteException = null;
    private string $remoteClass = "";

    /** A copy of the exception, or null if this thread lacks its class. */
    public function getRemoteException(): ?\Throwable {}

    /** The name of the exception's class. */
    public function getRemoteClass(): string {}
}

/**
 * A thread started by spawn_thread(). It can be awaited like a coroutine.
 *
 * @strict-properties
 * @not-serializable
 */
final class Thread implements Completable
{
    private function __construct() {}

    /** Whether it has yet to end. */
    public function isRunning(): bool {}

    /** Whether it has ended, in any way. */
    public function isCompleted(): bool {}

    /** Whether it has ended by being cancelled. */
    public function isCancelled(): bool {}

    /** What the closure returned; null until then, and if it failed. */
    public function getResult(): mixed {}

    /** What await() would throw; null while it runs, and if it returned or was cancelled. */
    public function getException(): mixed {}

    /** Throws a cancellation in the thread, whether it waits or computes. Returns at once. */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /** Calls the callback with this thread when it has ended, or now if it has. */
    public function finally(\Closure $callback): void {}
}
