<?php

/** @generate-class-entries */

namespace Async;

/** A value could not cross between threads, or a thread ended without giving its result. */
class ThreadTransferException extends AsyncException
{
    private string $path = "";

    /** Where the refused value sits, such as `$job->options['retry']`. Empty if no one value is at fault. */
    final public function getPath(): string {}
}

/**
 * Returns an equal array that every thread reads in place, so that sending it copies nothing.
 * It may hold only scalars, strings and arrays, and its memory lasts until the script and its threads end.
 */
function freeze(array $array): array {}
