<?php

/** @generate-class-entries */

namespace {
    /** The third root of Throwable: `catch (Exception)` and `catch (Error)` let it pass, and uncaught it is silent. */
    class Cancellation implements Throwable
    {
        /** @var string */
        protected $message = "";
        private string $string = "";
        /** @var int */
        protected $code = 0;
        protected string $file = "";
        protected int $line = 0;
        private array $trace = [];
        private ?Throwable $previous = null;

        /** @implementation-alias Exception::__construct */
        public function __construct(string $message = "", int $code = 0, ?Throwable $previous = null) {}

        /** @implementation-alias Exception::__clone */
        private function __clone(): void {}

        /**
         * @return void
         * @implementation-alias Exception::__wakeup
         */
        public function __wakeup() {}

        /** @implementation-alias Exception::getMessage */
        final public function getMessage(): string {}

        /**
         * @return int
         * @implementation-alias Exception::getCode
         */
        final public function getCode() {}

        /** @implementation-alias Exception::getFile */
        final public function getFile(): string {}

        /** @implementation-alias Exception::getLine */
        final public function getLine(): int {}

        /** @implementation-alias Exception::getTrace */
        final public function getTrace(): array {}

        /** @implementation-alias Exception::getPrevious */
        final public function getPrevious(): ?Throwable {}

        /** @implementation-alias Exception::getTraceAsString */
        final public function getTraceAsString(): string {}

        /** @implementation-alias Exception::__toString */
        public function __toString(): string {}
    }
}

namespace Async {
    /** Thrown where a cancelled coroutine waits. */
    class AsyncCancellation extends \Cancellation {}

    /** A cancellation token ended a wait. The previous exception is the cause. */
    class OperationCanceledException extends AsyncCancellation {}

    /** The API was used in a way that cannot work. */
    class AsyncException extends \Exception {}

    /** An input or output operation failed. */
    class InputOutputException extends \Exception {}

    /** A name could not be resolved. */
    class DnsException extends \Exception {}

    /** A time limit passed. */
    class TimeoutException extends \Exception {}

    /** A descriptor could not be watched. */
    class PollException extends \Exception {}

    /** Every coroutine waits, and nothing can wake any of them. */
    class DeadlockError extends \Error {}

    /** A circuit breaker is refusing requests. */
    class ServiceUnavailableException extends AsyncException {}

    /** Several exceptions that happened together. */
    final class CompositeException extends \Exception
    {
        private array $exceptions = [];

        public function addException(\Throwable $exception): void {}

        /** @return list<\Throwable> */
        public function getExceptions(): array {}
    }
}
