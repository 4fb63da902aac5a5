<?php
// For editors and analysers, never to be loaded. Made from ext/async/*.stub.php by `./weft reference`.

namespace Async {
    /** Thrown where a cancelled coroutine waits. */
    class AsyncCancellation extends \Cancellation {}

    /** The API was used in a way that cannot work. */
    class AsyncException extends \Exception {}

    /** Something that can be waited for, or that can end a wait as its token. */
    interface Awaitable {}

    /** A queue between the coroutines of one thread. Waiters are served in order of arrival. */
    final class Channel implements Awaitable, \IteratorAggregate, \Countable
    {
        /**
         * With no capacity, send() waits for a receiver.
         * The time-outs close it when receivers, or senders, wait that many milliseconds with nothing happening.
         * Unless they are hard, they close it at once when every coroutine is waiting.
         */
        public function __construct(int $capacity = 0, int $noProducerTimeout = 0, int $noConsumerTimeout = 0, bool $hardTimeouts = false) {}

        /** Adds a value, waiting for room. */
        public function send(mixed $value, ?Completable $cancellationToken = null): void {}

        /** Adds a value if there is room now, and says whether it did. */
        public function sendAsync(mixed $value): bool {}

        /** Takes the oldest value, waiting for one. A closed channel still gives what it holds. */
        public function recv(?Completable $cancellationToken = null): mixed {}

        /** A future for the next value. Dropped unread, it gives the value back. */
        public function recvAsync(): Future {}

        /** Refuses further values and wakes the waiters. */
        public function close(): void {}

        /** Whether it refuses values. */
        public function isClosed(): bool {}

        /** The size of its buffer. */
        public function capacity(): int {}

        /** How many values it holds. */
        public function count(): int {}

        /** Whether it holds none. */
        public function isEmpty(): bool {}

        /** Whether it has no room. */
        public function isFull(): bool {}

        /** Receives until close() and the last value. Throws if it closed for another reason. */
        public function getIterator(): \Iterator {}
    }

    /** Why a channel closed. */
    enum ChannelCloseReason: string
    {
        case EXPLICIT = 'explicit';

        case DISPOSED = 'disposed';

        case NO_PRODUCERS = 'no producers timeout';

        case NO_CONSUMERS = 'no consumers timeout';

        case DEADLOCK = 'deadlock';

        case SCOPE_DISPOSED = 'scope disposed';
    }

    /** The channel is closed. */
    class ChannelException extends AsyncException
    {
        public ChannelCloseReason $reason;
    }

    /** A switch that keeps requests away from a failing service. */
    interface CircuitBreaker
    {
        /** The present state. */
        public function getState(): CircuitBreakerState;

        /** Lets requests through. */
        public function activate(): void;

        /** Refuses requests. */
        public function deactivate(): void;

        /** Lets requests through on trial. */
        public function recover(): void;
    }

    /** Whether a circuit breaker lets requests through. */
    enum CircuitBreakerState
    {
        /** It does. */
        case ACTIVE;

        /** It refuses them at once. */
        case INACTIVE;

        /** It does, on trial. */
        case RECOVERING;
    }

    /** Hears how a circuit breaker's requests went, and switches it. */
    interface CircuitBreakerStrategy
    {
        /** A sound resource came back to the pool `$source`. */
        public function reportSuccess(mixed $source): void;

        /** A resource came back and `beforeRelease` rejected it, or threw `$error`. */
        public function reportFailure(mixed $source, \Throwable $error): void;

        /** Whether to go from INACTIVE to RECOVERING. Asked when a request arrives, at most every 100 ms. */
        public function shouldRecover(): bool;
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

    /** Several exceptions that happened together. */
    final class CompositeException extends \Exception
    {
        private array $exceptions = [];

        public function addException(\Throwable $exception): void {}

        /** @return list<\Throwable> */
        public function getExceptions(): array {}
    }

    /**
     * Values that belong to a scope or a coroutine, in place of global variables. A key is a string, or an object that is
     * compared by identity. A scope's context also sees those of the scopes above it.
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

    /** A context lacks a key that was required. */
    class ContextException extends AsyncException {}

    /** A function that runs by turns with the others in its thread. Made by spawn(). */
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

    /** CPU counters at one moment, in nanoseconds. Only the difference between two snapshots means something. */
    final class CpuSnapshot
    {
        /** The monotonic clock. */
        public readonly int $wallNs;

        /** What all threads of this process have spent in their own code. */
        public readonly int $processUserNs;

        /** What they have spent in the kernel. */
        public readonly int $processSystemNs;

        /** What the host's CPUs together have spent idle. In a container, this is still the host. */
        public readonly int $systemIdleNs;

        /** What they have spent working. */
        public readonly int $systemBusyNs;

        /** The host's logical CPUs. */
        public readonly int $cpuCount;

        private function __construct() {}

        /** Reads the counters. */
        public static function now(): CpuSnapshot {}
    }

    /** Every coroutine waits, and nothing can wake any of them. */
    class DeadlockError extends \Error {}

    /** A name could not be resolved. */
    class DnsException extends \Exception {}

    /** One change that a FileSystemWatcher has seen. */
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

    /** Gives `foreach` the changes to a file or a directory, and waits while there are none. */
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

    /** A result that may not be there yet. An exception that nobody looks at is reported as a warning. */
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

    /** The writing side of a Future. */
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

    /** An input or output operation failed. */
    class InputOutputException extends \Exception {}

    /** A cancellation token ended a wait. The previous exception is the cause. */
    class OperationCanceledException extends AsyncCancellation {}

    /** A descriptor could not be watched. */
    class PollException extends \Exception {}

    /** Lends reusable resources, such as connections, to one coroutine at a time. Dropping the pool closes it. */
    final class Pool implements \Countable, CircuitBreaker
    {
        /**
         * `$factory` makes `$min` resources now, and more on demand up to `$max`. The other callbacks get a resource:
         * `$destructor` when it leaves the pool for good, `$healthcheck` every `$healthcheckInterval` milliseconds while it
         * is idle, `$beforeAcquire` before it is lent again, and `$beforeRelease` when it comes back. A resource for which
         * one of the last three returns false or throws is destroyed. Every callback may wait.
         */
        public function __construct(callable $factory, ?callable $destructor = null, ?callable $healthcheck = null, ?callable $beforeAcquire = null, ?callable $beforeRelease = null, int $min = 0, int $max = 10, int $healthcheckInterval = 0) {}

        /**
         * Borrows a resource, waiting in line if all are lent. `$timeout` is in milliseconds, and 0 is none.
         *
         * @throws TimeoutException if none came back in time
         * @throws PoolException if the pool is closed
         * @throws ServiceUnavailableException if the pool is inactive
         */
        public function acquire(int $timeout = 0): mixed {}

        /** Borrows a resource, or returns null if all are lent or the pool is closed or inactive. */
        public function tryAcquire(): mixed {}

        /**
         * Gives a borrowed resource back.
         *
         * @throws PoolException if it is not on loan from this pool
         */
        public function release(mixed $resource): void {}

        /** Refuses all requests for good. Idle resources are destroyed now, and lent ones as they come back. */
        public function close(): void {}

        /** Whether close() has been called. */
        public function isClosed(): bool {}

        /** The number of resources, idle or not. */
        public function count(): int {}

        /** The number of resources that are ready to be lent. */
        public function idleCount(): int {}

        /** The number of resources that are lent, or in a callback. */
        public function activeCount(): int {}

        /** Sets who switches the circuit breaker. With none, the first release while RECOVERING decides. */
        public function setCircuitBreakerStrategy(?CircuitBreakerStrategy $strategy): void {}

        /** The state of the circuit breaker. */
        public function getState(): CircuitBreakerState {}

        /** Lends resources as usual. */
        public function activate(): void {}

        /** Refuses requests, and those who wait, with ServiceUnavailableException. */
        public function deactivate(): void {}

        /** Lends resources on trial. */
        public function recover(): void {}
    }

    /** A pool is closed, or was given something that it had not lent. */
    class PoolException extends AsyncException {}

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

    /** Owns a group of coroutines: waits for them, hears of their errors and cancels them. */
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

    /** Chooses the scope for spawn_with(). */
    interface ScopeProvider
    {
        /** Null stands for the current scope. */
        public function provideScope(): ?Scope;
    }

    /** A circuit breaker is refusing requests. */
    class ServiceUnavailableException extends AsyncException {}

    /** Signals by their Linux numbers. SIGKILL, SIGILL, SIGFPE, SIGSEGV and the Windows-only SIGBREAK and SIGABRT2 cannot be awaited. */
    enum Signal: int
    {
        case SIGHUP = 1;

        case SIGINT = 2;

        case SIGQUIT = 3;

        case SIGILL = 4;

        case SIGABRT = 6;

        case SIGFPE = 8;

        case SIGKILL = 9;

        case SIGUSR1 = 10;

        case SIGSEGV = 11;

        case SIGUSR2 = 12;

        case SIGTERM = 15;

        case SIGBREAK = 21;

        case SIGABRT2 = 22;

        case SIGWINCH = 28;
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
     * Runs tasks together and keeps their outcomes. One task's exception does not disturb the others, and is a warning
     * if it is still unhandled when the group is dropped. Dropping the group cancels its tasks.
     *
     */
    final class TaskGroup implements Awaitable, \Countable, \IteratorAggregate
    {
        /**
         * At most `$concurrency` tasks run at once; null or 0 is no limit. Up to `$queueLimit` more wait for their turn:
         * by default twice the concurrency, and 0 is no limit. They run in a new child of `$scope`, or of the current scope.
         */
        public function __construct(?int $concurrency = null, ?int $queueLimit = null, ?Scope $scope = null) {}

        /**
         * Adds a task under the next integer key, and waits while the queue is full, unless the caller is itself a task.
         * A thread, future or coroutine is running already, so it counts for neither limit.
         *
         * @throws AsyncException if the group is closed
         */
        public function spawn(callable|Completable $task, mixed ...$args): void {}

        /**
         * The same, under a key of your choice.
         *
         * @throws AsyncException if the key is taken
         */
        public function spawnWithKey(string|int $key, callable|Completable $task, mixed ...$args): void {}

        /**
         * A future for the results by key, in the order of adding, once no task is unfinished. If any task failed,
         * it fails with CompositeException, or with `$ignoreErrors` leaves that task out.
         */
        public function all(bool $ignoreErrors = false): Future {}

        /**
         * A future for the result or exception of the first task to end. The others run on, and their exceptions count
         * as handled.
         *
         * @throws AsyncException if the group is empty
         */
        public function race(): Future {}

        /**
         * The same for the first task to succeed. It fails with CompositeException if all fail.
         *
         * @throws AsyncException if the group is empty
         */
        public function any(): Future {}

        /** The results so far, by key. */
        public function getResults(): array {}

        /**
         * The exceptions so far, by key, cancellations included. They now count as handled.
         *
         * @return array<\Throwable>
         */
        public function getErrors(): array {}

        /** Counts the exceptions so far as handled. */
        public function suppressErrors(): void {}

        /** Closes the group and cancels its tasks. Queued ones never start. */
        public function cancel(?AsyncCancellation $cancellation = null): void {}

        /** Takes no more tasks. Those that it has run on. */
        public function close(): void {}

        /** The same as cancel(). */
        public function dispose(): void {}

        /** Whether no task is running or queued. */
        public function isFinished(): bool {}

        /** Whether it takes no more tasks. */
        public function isClosed(): bool {}

        /** The number of tasks, ended ones included. */
        public function count(): int {}

        /**
         * Waits for every task, and for the coroutines that they spawned. It does not throw the tasks' exceptions.
         *
         * @throws AsyncException if the group is not closed
         */
        public function awaitCompletion(): void {}

        /** Calls back with the group once it is closed and finished, or now if it is. */
        public function finally(\Closure $callback): void {}

        /**
         * Yields `key => [result, exception]` as tasks end, with null for the one that does not apply. It goes on waiting
         * until the group is closed.
         */
        public function getIterator(): \Iterator {}
    }

    \class_alias(TaskGroup::class, 'Async\Task\Group');

    /** A TaskGroup that hands each outcome out once and then forgets it, for an endless stream of tasks. */
    final class TaskSet implements Awaitable, \Countable, \IteratorAggregate
    {
        /** As TaskGroup::__construct(). */
        public function __construct(?int $concurrency = null, ?int $queueLimit = null, ?Scope $scope = null) {}

        /** As TaskGroup::spawn(). */
        public function spawn(callable|Completable $task, mixed ...$args): void {}

        /** As TaskGroup::spawnWithKey(). */
        public function spawnWithKey(string|int $key, callable|Completable $task, mixed ...$args): void {}

        /**
         * A future for the next task to end, which it takes out of the set. While nobody awaits it any more, as after
         * a timeout, it takes nothing.
         *
         * @throws AsyncException if the set is empty
         */
        public function joinNext(): Future {}

        /**
         * A future for the next result, which it takes out of the set. Failed tasks stay, and count as handled.
         * It fails with CompositeException if only those are left.
         *
         * @throws AsyncException if the set is empty
         */
        public function joinAny(): Future {}

        /** As TaskGroup::all(), and empties the set. */
        public function joinAll(bool $ignoreErrors = false): Future {}

        /** As TaskGroup::cancel(). */
        public function cancel(?AsyncCancellation $cancellation = null): void {}

        /** As TaskGroup::close(). */
        public function close(): void {}

        /** As TaskGroup::dispose(). */
        public function dispose(): void {}

        /** As TaskGroup::isFinished(). */
        public function isFinished(): bool {}

        /** As TaskGroup::isClosed(). */
        public function isClosed(): bool {}

        /** The number of tasks that have not been taken out. */
        public function count(): int {}

        /** As TaskGroup::awaitCompletion(). */
        public function awaitCompletion(): void {}

        /** As TaskGroup::finally(). */
        public function finally(\Closure $callback): void {}

        /** As TaskGroup::getIterator(), and takes each task out of the set. */
        public function getIterator(): \Iterator {}
    }

    /** A thread started by spawn_thread(). It can be awaited like a coroutine. */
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

    /** A bounded queue that any number of threads send to and receive from. Values are copied. */
    final class ThreadChannel implements Awaitable, \IteratorAggregate, \Countable
    {
        /** The capacity is the number of values that it holds before send() waits. */
        public function __construct(int $capacity = 16) {}

        /** Adds a copy of the value, waiting for room. Throws ThreadChannelException if it is closed. */
        public function send(mixed $value, ?Completable $cancellationToken = null): void {}

        /** Takes the oldest value, waiting for one. Throws ThreadChannelException if it is closed and empty. */
        public function recv(?Completable $cancellationToken = null): mixed {}

        /** Refuses further values and wakes every waiter. Values already sent can still be received. */
        public function close(): void {}

        /** Whether any thread has closed it. */
        public function isClosed(): bool {}

        /** The capacity that it was made with. */
        public function capacity(): int {}

        /** The number of values that it holds now. */
        public function count(): int {}

        /** Whether it holds no value. */
        public function isEmpty(): bool {}

        /** Whether it has no room for another value. */
        public function isFull(): bool {}

        /** Receives values until it is closed and empty. */
        public function getIterator(): \Iterator {}
    }

    /** The thread channel is closed. */
    class ThreadChannelException extends AsyncException {}

    /** A fixed number of threads that run tasks from one queue. Any thread that it is sent to can use it. */
    final class ThreadPool
    {
        /**
         * Starts the workers, by default one for each core, with a queue of four tasks for each.
         * Each worker runs the bootloader first. With `coroutine`, it runs up to `concurrency` tasks at once.
         * A worker is replaced after `maxTasks` tasks, or when a task leaves it using more than `maxMemory` bytes.
         * Zero means no limit in those three.
         */
        public function __construct(int $workers = 0, int $queueSize = 0, ?\Closure $bootloader = null, bool $coroutine = false, int $concurrency = 0, int $maxTasks = 0, int $maxMemory = 0) {}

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

    /** The pool is closed, rejected the task, or could not start. */
    class ThreadPoolException extends \Exception {}

    /** The iterator that ThreadPool::stream() returns. Like a generator, it can be traversed once. */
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

    /** A value could not cross between threads, or a thread ended without giving its result. */
    class ThreadTransferException extends AsyncException
    {
        private string $path = "";

        /** Where the refused value sits, such as `$job->options['retry']`. Empty if no one value is at fault. */
        final public function getPath(): string {}
    }

    /** Fails with TimeoutException at a set time. Made by timeout(). */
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

    /** A time limit passed. */
    class TimeoutException extends \Exception {}

    /** The number of cores that this process may use, within its affinity mask and its cgroup's quota. */
    function available_parallelism(): int {}

    /** Returns the result or throws the exception. If the token ends first, the wait is given up and the work goes on. */
    function await(Completable $awaitable, ?Completable $cancellation = null): mixed {}

    /** Waits for all and returns [results, exceptions], each under its key. */
    function await_all(iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true, bool $fillNull = false): array {}

    /** Every result under its key. The first exception is thrown at once. */
    function await_all_or_fail(iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true): array {}

    /** Another name for await_any_or_fail(). */
    function await_any(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

    /** Returns [the first $count results, the exceptions that came before them]. */
    function await_any_of(int $count, iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true, bool $fillNull = false): array {}

    /** The first $count results under their keys. The first exception is thrown at once. */
    function await_any_of_or_fail(int $count, iterable $triggers, ?Awaitable $cancellation = null, bool $preserveKeyOrder = true): array {}

    /** The outcome of the first to end: its result, or its exception thrown. */
    function await_any_or_fail(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

    /** Returns [the first result or null, the exceptions that came before it]. */
    function await_first_success(iterable $triggers, ?Awaitable $cancellation = null): mixed {}

    /** The running coroutine's private context. Nothing inherits it, and the coroutine drops it when it ends. */
    function coroutine_context(): Context {}

    /**
     * CPU use since the previous call in this thread's request. The first call gives zeros.
     *
     * @return array{process_cores: float, process_percent: float, system_percent: float, cpu_count: int, interval_sec: float, loadavg: ?list<float>}
     */
    function cpu_usage(): array {}

    /** The context of the running coroutine's scope. */
    function current_context(): Context {}

    /** The running coroutine. The main script is one too. */
    function current_coroutine(): Coroutine {}

    /** Lets other coroutines run for at least this many milliseconds. */
    function delay(int $ms): void {}

    /**
     * A tree of this thread's scopes and coroutines, and of the threads and pools that it started: where each was made,
     * what it waits for and for how long. It blocks until those threads have answered, for at most 250 ms.
     * The text is for people, and its form may change.
     */
    function describe(): string {}

    /**
     * Returns an equal array that every thread reads in place, so that sending it copies nothing.
     * It may hold only scalars, strings and arrays, and its memory lasts until the script and its threads end.
     */
    function freeze(array $array): array {}

    /** The unfinished coroutines of this thread, oldest first. */
    function get_coroutines(): array {}

    /** Cancels every coroutine. Those still running five seconds later are stopped. */
    function graceful_shutdown(?AsyncCancellation $cancellationError = null): void {}

    /**
     * Calls `$callback($value, $key)` for each item, each in its own coroutine and at most `$concurrency` at once
     * (0 is no limit), and waits for them all. A result of false stops the reading. An exception cancels the other calls
     * and is thrown here. Coroutines that the calls leave behind are cancelled, or without `$cancelPending` waited for.
     */
    function iterate(iterable $iterable, callable $callback, int $concurrency = 0, bool $cancelPending = true): void {}

    /**
     * The host's load averages over 1, 5 and 15 minutes.
     *
     * @return list<float>|null
     */
    function loadavg(): ?array {}

    /** Runs the function to its end even if the coroutine is cancelled meanwhile, and throws the cancellation afterwards. */
    function protect(\Closure $closure): mixed {}

    /** The context of a request within an embedded server. Always null: Weft's SAPIs give each request its own root. */
    function request_context(): ?Context {}

    /** The context of the global scope. */
    function root_context(): Context {}

    /**
     * Counters of this thread's scheduler: unfinished coroutines (`coroutines_total`), those that run or could
     * (`coroutines_active`), the run queue (`coroutine_queue`), and C stacks: idle (`fiber_pool_count`), in all
     * (`fiber_pool_capacity`), the size of one (`fiber_stack_size`) and of the idle ones (`fiber_pool_virtual_bytes`).
     * `microtasks_queue`, `resumed_queue` and `fiber_pool_min` have no counterpart in Weft, and are 0.
     *
     * @return array<string, int>
     */
    function runtime_stats(): array {}

    /**
     * A future that completes with `$signal` when the process next gets it, or fails with the exception of `$cancellation`.
     * While one is pending in any thread, the signal does not end the process. Handlers set with pcntl_signal() still run.
     */
    function signal(Signal $signal, ?Completable $cancellation = null): Future {}

    /** Queues a call as a new coroutine in the current scope. */
    function spawn(callable $task, mixed ...$args): Coroutine {}

    /**
     * Runs a closure in a new thread, with a copy of what it captures.
     * The bootloader runs there first. With `inherit: false` the thread sees none of this thread's code.
     */
    function spawn_thread(\Closure $task, bool $inherit = true, ?\Closure $bootloader = null): Thread {}

    /** Like spawn(), in the scope that the provider chooses. */
    function spawn_with(ScopeProvider $provider, callable $task, mixed ...$args): Coroutine {}

    /** Lets every other coroutine that is ready have a turn. */
    function suspend(): void {}

    /** A token that ends waits once this many milliseconds have passed, counted from now. */
    function timeout(int $ms): Awaitable {}
}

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

        public function __construct(string $message = "", int $code = 0, ?Throwable $previous = null) {}

        private function __clone(): void {}

        /** @return void */
        public function __wakeup() {}

        final public function getMessage(): string {}

        /** @return int */
        final public function getCode() {}

        final public function getFile(): string {}

        final public function getLine(): int {}

        final public function getTrace(): array {}

        final public function getPrevious(): ?Throwable {}

        final public function getTraceAsString(): string {}

        public function __toString(): string {}
    }
}
