--TEST--
A strategy opens the circuit and later lets it recover; without one, a trial decides
--FILE--
<?php
use Async\{CircuitBreakerStrategy, Pool};
use function Async\delay;
require __DIR__ . '/../attempt.inc';

$healthy = false;
$pool = new Pool(fn() => 'link', beforeRelease: function () use (&$healthy) {
    return $healthy ?: throw new RuntimeException('link is down');
});
$use = function () use ($pool) { $pool->release($pool->acquire()); return $pool->getState()->name; };

$pool->recover();
attempt($use);
attempt($use);
attempt($pool->tryAcquire(...));
$pool->activate();

$pool->setCircuitBreakerStrategy(new class implements CircuitBreakerStrategy {
    function reportSuccess(mixed $source): void { echo $source->getState()->name, " worked\n"; $source->activate(); }
    function reportFailure(mixed $source, Throwable $error): void { echo $error->getMessage(), "\n"; $source->deactivate(); }
    function shouldRecover(): bool { return $GLOBALS['healthy']; }
});
attempt($use);
attempt($use);
$healthy = true;
delay(101);
attempt($use);
?>
--EXPECT--
"INACTIVE"
Async\ServiceUnavailableException: Service is unavailable (circuit breaker is open)
null
link is down
"INACTIVE"
Async\ServiceUnavailableException: Service is unavailable (circuit breaker is open)
RECOVERING worked
"ACTIVE"
