<?php

/** @generate-class-entries */

namespace Async;

/** A context lacks a key that was required. */
class ContextException extends AsyncException {}

/**
 * Values that belong to a scope or a coroutine, in place of global variables. A key is a string, or an object that is
 * compared by identity. A scope's context also sees those of the scopes above it.
 *
 * @strict-properties
 * @not-serializable
 */
final class Context
{
    /** The nearest value for the key, or null. */
    public function find(string|object $key): mixed {}

    /**
     * The nearest value for the key.
     *
     * @throws ContextException if there is none
     */
    public function get(string|object $key): mixed {}

    /** Whether this context or one above has the key. */
    public function has(string|object $key): bool {}

    /** This context's own value for the key, or null. */
    public function findLocal(string|object $key): mixed {}

    /**
     * This context's own value for the key.
     *
     * @throws ContextException if there is none
     */
    public function getLocal(string|object $key): mixed {}

    /** Whether this context itself has the key. */
    public function hasLocal(string|object $key): bool {}

    /**
     * Stores a value here, which hides any above.
     *
     * @throws ContextException if this context has the key already, unless `$replace` is true
     */
    public function set(string|object $key, mixed $value, bool $replace = false): Context {}

    /** Removes this context's own value for the key, if it has one. */
    public function unset(string|object $key): Context {}
}

/** The context of the running coroutine's scope. */
function current_context(): Context {}

/** The running coroutine's private context. Nothing inherits it, and the coroutine drops it when it ends. */
function coroutine_context(): Context {}

/** The context of the global scope. */
function root_context(): Context {}

/** The context of a request within an embedded server. Always null: Weft's SAPIs give each request its own root. */
function request_context(): ?Context {}
