--TEST--
A pool refuses bad arguments and what it has not lent, and loses no place by it
--FILE--
<?php
use Async\Pool;
require __DIR__ . '/../attempt.inc';

attempt(fn() => new Pool(time(...), healthcheckInterval: -1));
attempt(fn() => new Pool('no_such_function'));
attempt(fn() => new Pool(fn() => throw new LogicException('cannot connect'), min: 1));
$pool = new Pool(fn() => new stdClass(), max: 1);
attempt(fn() => $pool->__construct(time(...)));
attempt(fn() => $pool->acquire(-1));
attempt(fn() => serialize($pool));
$resource = $pool->acquire();
attempt(fn() => $pool->release(new stdClass()));
attempt(fn() => $pool->acquire(1));
$pool->release($resource);
attempt(fn() => $pool->release($resource));
attempt(fn() => [count($pool), $pool->tryAcquire() === $resource, $pool->tryAcquire()]);
?>
--EXPECT--
ValueError: Async\Pool::__construct(): Argument #8 ($healthcheckInterval) must be >= 0
TypeError: Async\Pool::__construct(): Argument #1 ($factory) must be a valid callback, function "no_such_function" not found or invalid function name
LogicException: cannot connect
Error: Cannot call constructor twice
ValueError: Async\Pool::acquire(): Argument #1 ($timeout) must be greater than or equal to 0
Exception: Serialization of 'Async\Pool' is not allowed
Async\PoolException: Cannot release a resource that was not acquired from this pool, or is released already
Async\TimeoutException: No resource of the pool became free within 1 milliseconds
Async\PoolException: Cannot release a resource that was not acquired from this pool, or is released already
[1,true,null]
