<?php

/** @generate-class-entries */

namespace Async;

/**
 * One change that a FileSystemWatcher has seen.
 *
 * @strict-properties
 * @not-serializable
 */
final readonly class FileSystemEvent
{
    /** The path that the watcher was given. */
    public string $path;

    /** The entry, relative to the watched directory. Null for the directory itself, or for many entries at once. */
    public ?string $filename;

    /** It was created, deleted or moved. */
    public bool $renamed;

    /** Its contents or attributes were written. */
    public bool $changed;
}

/**
 * Gives `foreach` the changes to a file or a directory, and waits while there are none.
 *
 * @strict-properties
 * @not-serializable
 */
final class FileSystemWatcher implements Awaitable, \IteratorAggregate
{
    /**
     * Starts watching. With `$coalesce`, an entry's changes that are not yet taken merge into one event.
     * With `$debounceMs`, a whole burst becomes one event, after that much quiet or `$maxHoldMs` after it began.
     * `$extensions`, such as `['php']`, names the only files that count.
     */
    public function __construct(string $path, bool $recursive = false, bool $coalesce = true, int $debounceMs = 0, int $maxHoldMs = 0, array $extensions = []) {}

    /** Stops watching. `foreach` ends once it has taken the changes made until now. */
    public function close(): void {}

    /** Whether it has stopped watching. */
    public function isClosed(): bool {}

    /** Yields FileSystemEvent objects. */
    public function getIterator(): \Iterator {}
}
