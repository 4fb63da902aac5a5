<?php

/** @generate-class-entries */

namespace Async;

/**
 * The writing side of a Future.
 * @strict-properties
 * @not-serializable
 */
final class FutureState
{
    public function __construct() {}

    /** Gives the future its result. */
    public function complete(mixed $result): void {}

    /** Gives the future an exception. */
    public function error(\Throwable $throwable): void {}

    /** Whether it has an outcome. */
    public function isCompleted(): bool {}

    /** Says that nobody needs to look at the outcome. */
    public function ignore(): void {}

    /**
     * Its state, in words.
     * @implementation-alias Async\Future::getAwaitingInfo
     */
    public function getAwaitingInfo(): array {}

    /**
     * Where it was made, as [file, line].
     * @implementation-alias Async\Future::getCreatedFileAndLine
     */
    public function getCreatedFileAndLine(): array {}

    /**
     * Where it was made, as "file:line".
     * @implementation-alias Async\Future::getCreatedLocation
     */
    public function getCreatedLocation(): string {}

    /**
     * Where it was completed, as [file, line]; [null, 0] if it was not.
     * @implementation-alias Async\Future::getCompletedFileAndLine
     */
    public function getCompletedFileAndLine(): array {}

    /**
     * Where it was completed, as "file:line"; "unknown" if it was not.
     * @implementation-alias Async\Future::getCompletedLocation
     */
    public function getCompletedLocation(): string {}
}

/**
 * A result that may not be there yet. An exception that nobody looks at is reported as a warning.
 * @strict-properties
 * @not-serializable
 */
final class Future implements Completable
{
    public function __construct(FutureState $state) {}

    /** A future that already has this result. */
    public static function completed(mixed $value = null): Future {}

    /** A future that already has this exception. */
    public static function failed(\Throwable $throwable): Future {}

    /** Whether it has an outcome. */
    public function isCompleted(): bool {}

    /** Whether its outcome is a cancellation. */
    public function isCancelled(): bool {}

    /** Ends it with a cancellation, and stops the pool task behind it, if there is one. */
    public function cancel(?AsyncCancellation $cancellation = null): void {}

    /** Says that nobody needs to look at the outcome. */
    public function ignore(): Future {}

    /** A future for what the function makes of the result. An exception passes through. */
    public function map(callable $map): Future {}

    /** A future for what the function makes of the exception. A result passes through. */
    public function catch(callable $catch): Future {}

    /** A future with the same outcome, after the function has been called with it. */
    public function finally(callable $finally): Future {}

    /** The same as await() on it. */
    public function await(?Completable $cancellation = null): mixed {}

    /** Its state, in words. */
    public function getAwaitingInfo(): array {}

    /** Where it was made, as [file, line]. */
    public function getCreatedFileAndLine(): array {}

    /** Where it was made, as "file:line". */
    public function getCreatedLocation(): string {}

    /** Where it was completed, as [file, line]; [null, 0] if it was not. */
    public function getCompletedFileAndLine(): array {}

    /** Where it was completed, as "file:line"; "unknown" if it was not. */
    public function getCompletedLocation(): string {}
}
