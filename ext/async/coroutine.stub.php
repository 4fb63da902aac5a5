<?php

/** @generate-class-entries */

namespace Async;

/**
 * A function that runs by turns with the others in its thread. Made by spawn().
 * @strict-properties
 * @not-serializable
 */
final class Coroutine implements Completable
{
    /** A number that no other coroutine of this thread has. */
    public function getId(): int {}

    /** Puts it at the head of the run queue for its next turn. */
    public function asHiPriority(): Coroutine {}

    /** Its private context: what coroutine_context() returns inside it. */
    public function getContext(): Context {}

    /** What it returned, or null. */
    public function getResult(): mixed {}

    /** What it threw, or null. Reading it counts as handling it. */
    public function getException(): mixed {}

    /** Its stack, as debug_backtrace() gives it, while it is suspended; otherwise null. */
    public function getTrace(int $options = DEBUG_BACKTRACE_PROVIDE_OBJECT, int $limit = 0): ?array {}

    /** Where it was spawned, as [file, line]. */
    public function getSpawnFileAndLine(): array {}

    /** Where it was spawned, as "file:line". */
    public function getSpawnLocation(): string {}

    /** Where it is suspended, as [file, line]; [null, 0] if it is not. */
    public function getSuspendFileAndLine(): array {}

    /** Where it is suspended, as "file:line"; "unknown" if it is not. */
    public function getSuspendLocation(): string {}

    /** Whether its function has been entered. */
    public function isStarted(): bool {}

    /** Whether it is ready and waits for its turn. */
    public function isQueued(): bool {}

    /** Whether it is the one that asks. */
    public function isRunning(): bool {}

    /** Whether it is queued or waiting. */
    public function isSuspended(): bool {}

    /** Whether it ended with a cancellation. */
    public function isCancelled(): bool {}

    /** Whether it has been asked to stop and has not ended yet. */
    public function isCancellationRequested(): bool {}

    /** Whether it has ended, in any way. */
    public function isCompleted(): bool {}

    /** What it waits for, in words. */
    public function getAwaitingInfo(): array {}

    /** Throws the cancellation where it waits. One that has not started never runs. */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /** Calls the function with this coroutine when it ends, or now if it has. */
    public function finally(\Closure $callback): void {}
}

/** Queues a call as a new coroutine in the current scope. */
function spawn(callable $task, mixed ...$args): Coroutine {}

/** Runs the function to its end even if the coroutine is cancelled meanwhile, and throws the cancellation afterwards. */
function protect(\Closure $closure): mixed {}

/** The running coroutine. The main script is one too. */
function current_coroutine(): Coroutine {}

/** The unfinished coroutines of this thread, oldest first. */
function get_coroutines(): array {}

/** Cancels every coroutine. Those still running five seconds later are stopped. */
function graceful_shutdown(?AsyncCancellation $cancellationError = null): void {}
