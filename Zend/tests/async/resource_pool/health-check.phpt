--TEST--
Idle resources that fail their check are replaced, lent ones are left alone, and the timer hides no deadlock
--FILE--
<?php
use Async\{Channel, Pool};
use function Async\timeout;

$made = 0;
$events = new Channel(100);
$pool = new Pool(
    factory: function () use (&$made, $events) {
        if (++$made === 3) throw new RuntimeException('still down');
        $events->send("made $made");
        return $made;
    },
    destructor: fn($resource) => $events->send("destroyed $resource"),
    healthcheck: fn($resource) => $resource > 2,
    min: 2, healthcheckInterval: 1,
);
$lent = $pool->acquire();
for ($i = 0; $i < 4; $i++) echo $events->recv(timeout(60_000)), "\n";
echo count($pool), "\n";

$pool->close();
$slow = new Pool(time(...), healthcheck: is_int(...), min: 1, healthcheckInterval: 60_000);
ini_set('async.debug_deadlock', '0');
new Channel()->recv();
?>
--EXPECTF--
made 1
made 2
destroyed 2
made 4
2

Fatal error: Uncaught Async\DeadlockError: %A
