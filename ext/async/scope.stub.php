<?php

/** @generate-class-entries */

namespace Async;

/** Chooses the scope for spawn_with(). */
interface ScopeProvider
{
    /** Null stands for the current scope. */
    public function provideScope(): ?Scope;
}

/** A provider that also hears of each coroutine that spawn_with() makes. */
interface SpawnStrategy extends ScopeProvider
{
    /** Called before the coroutine is queued. The result is not used. */
    public function beforeCoroutineEnqueue(Coroutine $coroutine, Scope $scope): array;

    /** Called once it is queued. */
    public function afterCoroutineEnqueue(Coroutine $coroutine, Scope $scope): void;
}

/**
 * Owns a group of coroutines: waits for them, hears of their errors and cancels them.
 * @strict-properties
 * @not-serializable
 */
final class Scope implements ScopeProvider
{
    /** A scope with no parent. It cancels its coroutines when it is disposed or dropped. */
    public function __construct() {}

    /** A child of the given scope, or of the current one. It allows zombies if its parent does, as the global scope does. */
    public static function inherit(?Scope $parentScope = null): Scope {}

    /** Itself. */
    public function provideScope(): Scope {}

    /** Makes closing it cancel its coroutines. */
    public function asNotSafely(): Scope {}

    /** Makes closing it leave started coroutines running, as zombies. */
    public function allowZombies(): Scope {}

    /** Queues a call as a new coroutine in this scope. */
    public function spawn(\Closure $callable, mixed ...$params): Coroutine {}

    /** Closes it and its descendants, with their channels, and cancels their coroutines. */
    public function cancel(?AsyncCancellation $cancellationError = null): void {}

    /** Waits for its coroutines and its descendants', zombies aside. Throws what one of them left unhandled. */
    public function awaitCompletion(Awaitable $cancellation): void {}

    /** Waits until a cancelled scope is empty, zombies included. The handler gets each exception and the scope. */
    public function awaitAfterCancellation(?callable $errorHandler = null, ?Awaitable $cancellation = null): void {}

    /** Whether it has no coroutines left, zombies aside. */
    public function isFinished(): bool {}

    /** Whether it is both cancelled and finished. */
    public function isClosed(): bool {}

    /** Whether it was cancelled or disposed. */
    public function isCancelled(): bool {}

    /** The handler gets the scope, the coroutine and its exception, and the other coroutines go on. */
    public function setExceptionHandler(callable $exceptionHandler): void {}

    /** The same, for exceptions that climb from child scopes. */
    public function setChildScopeExceptionHandler(callable $exceptionHandler): void {}

    /** Calls the function with this scope once it is closed and empty. */
    public function finally(\Closure $callback): void {}

    /** The same as cancel() with the default cancellation. */
    public function dispose(): void {}

    /** Closes it and leaves its started coroutines running, as zombies. */
    public function disposeSafely(): void {}

    /** Cancels whatever still runs in it after this many milliseconds. */
    public function disposeAfterTimeout(int $timeout): void {}

    /** Its children, oldest first. */
    public function getChildScopes(): array {}
}

/** Like spawn(), in the scope that the provider chooses. */
function spawn_with(ScopeProvider $provider, callable $task, mixed ...$args): Coroutine {}
