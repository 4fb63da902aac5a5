<?php

/** @generate-class-entries */

namespace Async;

/** Something that can be waited for, or that can end a wait as its token. */
interface Awaitable
{
}

/** An awaitable that ends once, with a result or an exception. */
interface Completable extends Awaitable
{
    /** Asks it to end with a cancellation. Does nothing once it has ended. */
    public function cancel(?AsyncCancellation $cancellation = null): void;

    /** Whether it has ended, in any way. */
    public function isCompleted(): bool;

    /** Whether it ended with a cancellation. */
    public function isCancelled(): bool;
}

/**
 * Fails with TimeoutException at a set time. Made by timeout().
 * @strict-properties
 * @not-serializable
 */
final class Timeout implements Completable
{
    private function __construct() {}

    /** Ends it now, and so the waits that have it as their token. */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /** Whether the time has passed, or it was cancelled. */
    public function isCompleted(): bool {}

    /** Whether cancel() ended it. */
    public function isCancelled(): bool {}
}

/** A token that ends waits once this many milliseconds have passed, counted from now. */
function timeout(int $ms): Awaitable {}

/** Lets other coroutines run for at least this many milliseconds. */
function delay(int $ms): void {}

/** Lets every other coroutine that is ready have a turn. */
function suspend(): void {}

/** Returns the result or throws the exception. If the token ends first, the wait is given up and the work goes on. */
function await(Completable $awaitable, ?Completable $cancellation = null): mixed {}

/** The outcome of the first to end: its result, or its exception thrown. */
function await_any_or_fail(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

/** Another name for await_any_or_fail(). */
function await_any(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

/** Returns [the first result or null, the exceptions that came before it]. */
function await_first_success(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

/** Every result under its key. The first exception is thrown at once. */
function await_all_or_fail(iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true): array {}

/** Waits for all and returns [results, exceptions], each under its key. */
function await_all(iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true, bool $fillNull = false): array {}

/** The first $count results under their keys. The first exception is thrown at once. */
function await_any_of_or_fail(int $count, iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true): array {}

/** Returns [the first $count results, the exceptions that came before them]. */
function await_any_of(int $count, iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true, bool $fillNull = false): array {}
